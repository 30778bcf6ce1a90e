#include "app/workspace/LabChoice.h"

#include "core/base/Tr.h"

#include <QFileInfo>

namespace gpudesk {
namespace {

Result<Setup> chosenSetup(const SetupFile &setups)
{
    const Result<QString> labFile = setups.chosenLabFile();
    return labFile ? setups.setupOf(*labFile) : labFile.error();
}

Result<LabChoice> combine(const Result<LabFile> &file, const Setup &setup)
{
    const Result<Lab> lab = file ? setup.appliedTo(file->lab) : file.error();
    return lab ? Result<LabChoice>({{*lab, file->warnings}, setup}) : lab.error();
}

Result<LabChoice> openNamedLab(const QString &path, const SetupFile &setups)
{
    // The file alone says which lab is meant, so a setup that cannot be read need not stop anything.
    const Setup bare{QFileInfo(path).absoluteFilePath()};
    const Result<Setup> setup = setups.setupOf(bare.labFile);
    Result<LabChoice> choice = combine(LabFile::read(path), setup ? *setup : bare);
    if (choice && !setup)
        choice->file.warnings << setup.error().message;
    return choice;
}

} // namespace

Result<LabChoice> LabChoice::open(const QString &namedFile, const SetupFile &setups, const QString &usualFile)
{
    if (!namedFile.isEmpty())
        return openNamedLab(namedFile, setups);
    const Result<Setup> setup = chosenSetup(setups);
    if (!setup)
        return setup.error();
    if (setup->labFile.isEmpty())
        return combine(QFile::exists(usualFile) ? LabFile::read(usualFile) : LabFile{Lab::thisComputer(), {}}, *setup);

    const Result<LabChoice> choice = combine(LabFile::read(setup->labFile), *setup);
    if (choice)
        return choice;
    return Error::badFile(choice.error().message + '\n'
                          + Tr::tr("To choose another lab file, use \"Set up the lab\" or gpudesk setup --open FILE."));
}

LabChoice LabChoice::fallBack(const Error &reason, const SetupFile &setups)
{
    const Result<Setup> setup = chosenSetup(setups);
    return {{Lab::thisComputer(), {reason.message}}, setup ? *setup : Setup()};
}

} // namespace gpudesk
