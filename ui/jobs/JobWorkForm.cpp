#include "ui/jobs/JobWorkForm.h"

#include "core/base/Tr.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileChoosers.h"
#include "ui/widgets/FixedText.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>

namespace gpudesk {
namespace {

QLineEdit *makeWorkField(const QString &objectName, const QString &text, const QString &placeholder = {})
{
    auto *field = new QLineEdit(text);
    field->setObjectName(objectName);
    field->setPlaceholderText(placeholder);
    return field;
}

} // namespace

JobWorkForm::JobWorkForm(const JobWork &work, QFormLayout *form)
    : QObject(form), m_command(new FixedText("jobCommand", Tr::tr("Command"))),
      m_folder(makeWorkField("jobFolder", work.folder)),
      m_uploadNames(makeWorkField("jobUploads", {}, Tr::tr("Nothing"))),
      m_build(makeWorkField("jobBuild", work.build, Tr::tr("Optional: make"))), m_surroundings(new QComboBox),
      m_surroundingsName(makeWorkField("jobSurroundingsName", work.virtualenv + work.image))
{
    m_command->setPlainText(work.command);
    m_command->setPlaceholderText("python train.py");
    m_command->setFixedHeight(58);
    m_surroundings->setObjectName("jobSurroundings");
    m_surroundings->addItems({Tr::tr("The host itself"), Tr::tr("A virtualenv"), Tr::tr("A Docker image")});
    m_surroundings->setCurrentIndex(!work.image.isEmpty() ? Docker : !work.virtualenv.isEmpty() ? Virtualenv : Host);
    auto *runIn = new Label("", Tr::tr("Run &in"));
    runIn->setBuddy(m_surroundings);

    form->addRow(Tr::tr("C&ommand"), m_command);
    form->addRow(Tr::tr("&Folder"), m_folder);
    form->addRow(Tr::tr("Upload"), makeUploadRow());
    form->addRow(Tr::tr("&Build first"), m_build);
    form->addRow(runIn, makeRow({m_surroundings, m_surroundingsName}));
    setUploads(work.uploads);
    adaptToSurroundings();

    connect(m_command, &FixedText::textChanged, this, &JobWorkForm::changed);
    connect(m_surroundings, &QComboBox::currentIndexChanged, this, &JobWorkForm::adaptToSurroundings);
    for (QLineEdit *field : {m_folder, m_build, m_surroundingsName})
        connect(field, &QLineEdit::textChanged, this, &JobWorkForm::changed);
}

JobWork JobWorkForm::work() const
{
    const auto nameOf = [this](Surroundings wanted) {
        return m_surroundings->currentIndex() == wanted ? m_surroundingsName->text() : QString();
    };
    return {m_command->toPlainText(), m_folder->text(), m_uploads, m_build->text(), nameOf(Virtualenv), nameOf(Docker)};
}

void JobWorkForm::takeFocus()
{
    m_command->setFocus();
}

QLayout *JobWorkForm::makeUploadRow()
{
    m_uploadNames->setReadOnly(true);
    m_uploadNames->setFocusPolicy(Qt::NoFocus);
    auto *choose = new Button(Tr::tr("C&hoose"), "chooseUploads", "menu");
    auto *menu = new QMenu(choose);
    menu->addAction(Tr::tr("Add &files…"), this, [this] { chooseUploads(false); });
    menu->addAction(Tr::tr("Add a f&older…"), this, [this] { chooseUploads(true); });
    menu->addAction(Tr::tr("Upload &nothing"), this, [this] { setUploads({}); });
    choose->setMenu(menu);
    return makeRow({m_uploadNames, choose});
}

void JobWorkForm::chooseUploads(bool asFolder)
{
    QFileDialog *dialog = makeFileChooser(m_uploadNames, Tr::tr("Upload with the job"),
                                          asFolder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this,
            [this](const QStringList &paths) { setUploads(m_uploads + paths); });
    dialog->open();
}

void JobWorkForm::setUploads(const QStringList &paths)
{
    m_uploads = paths;
    m_uploads.removeDuplicates();
    QStringList names;
    for (const QString &path : std::as_const(m_uploads))
        names << QFileInfo(path).fileName();
    m_uploadNames->setText(names.join(", "));
    m_uploadNames->setToolTip(plainToolTip(m_uploads.join('\n')));
    m_folder->setPlaceholderText(m_uploads.isEmpty() ? Tr::tr("Your home on the host") : Tr::tr("~/gpudesk-jobs/NAME"));
    emit changed();
}

void JobWorkForm::adaptToSurroundings()
{
    const int chosen = m_surroundings->currentIndex();
    m_surroundingsName->setHidden(chosen == Host);
    m_surroundingsName->setPlaceholderText(chosen == Docker ? Tr::tr("Its name and tag")
                                                            : Tr::tr("Its folder, such as .venv"));
    m_surroundingsName->setAccessibleName(m_surroundings->currentText());
    emit changed();
}

} // namespace gpudesk

#include "moc_JobWorkForm.cpp"
