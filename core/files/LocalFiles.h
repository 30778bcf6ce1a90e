#pragma once

#include "core/files/FileSystem.h"

namespace gpudesk {

/// This computer's files. It uses the system's calls, as Qt's cannot name a file that is not valid UTF-8.
class LocalFiles final : public FileSystem
{
public:
    Result<FilePath> resolve(const FilePath &path) override;
    Result<> list(const FilePath &folder, const Visitor &visit) override;
    Result<std::optional<FileEntry>> find(const FilePath &path) override;
    Result<std::unique_ptr<OpenFile>> open(const FilePath &path) override;
    Result<std::unique_ptr<OpenFile>> create(const FilePath &path, unsigned permissions) override;
    Result<> rename(const FilePath &from, const FilePath &to) override;
    Result<> remove(const FilePath &path) override;
};

} // namespace gpudesk
