#pragma once

#include <stdexcept>

namespace kernels {

/// This host lacks something: a driver, a library, FP64, memory. Unlike any other exception, it is nobody's failure.
/// The message is a sentence for the user.
class Unsupported : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

} // namespace kernels
