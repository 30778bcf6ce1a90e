#pragma once

#include "core/watch/HostOverview.h"

/// A host in words: the same for the window, the terminal and the exported page.
namespace gpudesk {

struct SheetLine
{
    QString title;
    QString value;
    QString remark{};
    bool isFlagged = false; ///< It differs from the lab file, or is in trouble. The remark says how.
};

using Sheet = QList<SheetLine>;

/// Each leaves out what is not known.
Sheet gpuSheet(const Gpu &gpu);
Sheet sliceSheet(const Gpu &gpu);
Sheet systemSheet(const HostSnapshot &snapshot);
/// Until the host has been asked, these two show what the lab file declares.
Sheet softwareSheet(const HostOverview &overview);
Sheet storageSheet(const HostOverview &overview);

/// The folders to show: a scratch folder of the lab's that this host lacks is not one.
QList<Folder> foldersOf(const HostOverview &overview);
SheetLine describeFolder(const LabHost &host, const Folder &folder);
QString scratchReminder();

/// "Assigned to you by the site: GPUs 0–1 (CUDA_VISIBLE_DEVICES=0,1).", or empty.
QString describeAssignment(const HostSnapshot &snapshot);
/// "Last known state, from 5 h 20 min ago.", or empty.
QString describeLastKnown(const HostSnapshot &snapshot, Instant now);
/// A line for a shell that selects the card whatever its number is, or empty where that cannot be done.
QString selectionLine(const Gpu &gpu);

/// The owner's name, or "unknown".
QString ownerOf(const GpuProcess &process);
/// GPU, pid, owner, GPU memory, CPU, RAM, age, container and command.
QStringList processCells(const Gpu &gpu, const GpuProcess &process);
/// What somebody who is about to end a process must know.
QString describeEnding(const GpuProcess &process, const QString &host);

/// "2.1 TiB"
QString formatSize(const Reading &mebibytes);
QString formatFileSize(qint64 bytes);
/// As formatDuration(), but never finer than hours beyond a day, and never negative.
QString formatAge(Seconds age);

} // namespace gpudesk
