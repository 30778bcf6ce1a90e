#include "kernels/backends/opencl/OpenCl.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"

namespace kernels {

void checkOpenCl(cl_int status, const std::string &action)
{
    if (status == CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL_INVALID_BUFFER_SIZE)
        throw Unsupported(text("The device has too little free memory to ", action, '.'));
    if (status != CL_SUCCESS)
        throw std::runtime_error(text("OpenCL could not ", action, " (error ", status, ")."));
}

} // namespace kernels
