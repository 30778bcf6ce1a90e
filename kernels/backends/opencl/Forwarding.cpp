// The OpenCL functions that OpenCL-CLHPP calls, defined here so that the runner links no OpenCL library.
//
// Under cl_khr_icd, every OpenCL object starts with a pointer to its driver's table of functions. So only the platforms
// need finding; every other call goes through the table of the object that it is about. Parameters keep the names that
// CL/cl.h gives them.

#include "kernels/backends/opencl/OpenCl.h"

#include <CL/cl_icd.h>

namespace {

const cl_icd_dispatch &driverOf(const void *object)
{
    return **static_cast<const cl_icd_dispatch *const *>(object);
}

} // namespace

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info param_name, size_t param_value_size,
                         void *param_value, size_t *param_value_size_ret)
{
    return driverOf(platform).clGetPlatformInfo(platform, param_name, param_value_size, param_value,
                                                param_value_size_ret);
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type device_type, cl_uint num_entries, cl_device_id *devices,
                      cl_uint *num_devices)
{
    return driverOf(platform).clGetDeviceIDs(platform, device_type, num_entries, devices, num_devices);
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info param_name, size_t param_value_size, void *param_value,
                       size_t *param_value_size_ret)
{
    return driverOf(device).clGetDeviceInfo(device, param_name, param_value_size, param_value, param_value_size_ret);
}

cl_int clRetainDevice(cl_device_id device)
{
    return driverOf(device).clRetainDevice(device);
}

cl_int clReleaseDevice(cl_device_id device)
{
    return driverOf(device).clReleaseDevice(device);
}

cl_context clCreateContext(const cl_context_properties *properties, cl_uint num_devices, const cl_device_id *devices,
                           void (*pfn_notify)(const char *errinfo, const void *private_info, size_t cb,
                                              void *user_data),
                           void *user_data, cl_int *errcode_ret)
{
    return driverOf(devices[0]).clCreateContext(properties, num_devices, devices, pfn_notify, user_data, errcode_ret);
}

cl_int clRetainContext(cl_context context)
{
    return driverOf(context).clRetainContext(context);
}

cl_int clReleaseContext(cl_context context)
{
    return driverOf(context).clReleaseContext(context);
}

cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device, cl_command_queue_properties properties,
                                      cl_int *errcode_ret)
{
    return driverOf(context).clCreateCommandQueue(context, device, properties, errcode_ret);
}

cl_int clRetainCommandQueue(cl_command_queue command_queue)
{
    return driverOf(command_queue).clRetainCommandQueue(command_queue);
}

cl_int clReleaseCommandQueue(cl_command_queue command_queue)
{
    return driverOf(command_queue).clReleaseCommandQueue(command_queue);
}

cl_int clFlush(cl_command_queue command_queue)
{
    return driverOf(command_queue).clFlush(command_queue);
}

cl_int clFinish(cl_command_queue command_queue)
{
    return driverOf(command_queue).clFinish(command_queue);
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host_ptr, cl_int *errcode_ret)
{
    return driverOf(context).clCreateBuffer(context, flags, size, host_ptr, errcode_ret);
}

cl_int clRetainMemObject(cl_mem memobj)
{
    return driverOf(memobj).clRetainMemObject(memobj);
}

cl_int clReleaseMemObject(cl_mem memobj)
{
    return driverOf(memobj).clReleaseMemObject(memobj);
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths,
                                     cl_int *errcode_ret)
{
    return driverOf(context).clCreateProgramWithSource(context, count, strings, lengths, errcode_ret);
}

cl_int clBuildProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list, const char *options,
                      void (*pfn_notify)(cl_program program, void *user_data), void *user_data)
{
    return driverOf(program).clBuildProgram(program, num_devices, device_list, options, pfn_notify, user_data);
}

cl_int clGetProgramInfo(cl_program program, cl_program_info param_name, size_t param_value_size, void *param_value,
                        size_t *param_value_size_ret)
{
    return driverOf(program).clGetProgramInfo(program, param_name, param_value_size, param_value, param_value_size_ret);
}

cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_program_build_info param_name,
                             size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    return driverOf(program).clGetProgramBuildInfo(program, device, param_name, param_value_size, param_value,
                                                   param_value_size_ret);
}

cl_int clRetainProgram(cl_program program)
{
    return driverOf(program).clRetainProgram(program);
}

cl_int clReleaseProgram(cl_program program)
{
    return driverOf(program).clReleaseProgram(program);
}

cl_kernel clCreateKernel(cl_program program, const char *kernel_name, cl_int *errcode_ret)
{
    return driverOf(program).clCreateKernel(program, kernel_name, errcode_ret);
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint arg_index, size_t arg_size, const void *arg_value)
{
    return driverOf(kernel).clSetKernelArg(kernel, arg_index, arg_size, arg_value);
}

cl_int clGetKernelInfo(cl_kernel kernel, cl_kernel_info param_name, size_t param_value_size, void *param_value,
                       size_t *param_value_size_ret)
{
    return driverOf(kernel).clGetKernelInfo(kernel, param_name, param_value_size, param_value, param_value_size_ret);
}

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info param_name,
                                size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    return driverOf(kernel).clGetKernelWorkGroupInfo(kernel, device, param_name, param_value_size, param_value,
                                                     param_value_size_ret);
}

cl_int clRetainKernel(cl_kernel kernel)
{
    return driverOf(kernel).clRetainKernel(kernel);
}

cl_int clReleaseKernel(cl_kernel kernel)
{
    return driverOf(kernel).clReleaseKernel(kernel);
}

cl_int clEnqueueReadBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read, size_t offset,
                           size_t size, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                           cl_event *event)
{
    return driverOf(command_queue)
        .clEnqueueReadBuffer(command_queue, buffer, blocking_read, offset, size, ptr, num_events_in_wait_list,
                             event_wait_list, event);
}

cl_int clEnqueueWriteBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write, size_t offset,
                            size_t size, const void *ptr, cl_uint num_events_in_wait_list,
                            const cl_event *event_wait_list, cl_event *event)
{
    return driverOf(command_queue)
        .clEnqueueWriteBuffer(command_queue, buffer, blocking_write, offset, size, ptr, num_events_in_wait_list,
                              event_wait_list, event);
}

cl_int clEnqueueCopyBuffer(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, size_t src_offset,
                           size_t dst_offset, size_t size, cl_uint num_events_in_wait_list,
                           const cl_event *event_wait_list, cl_event *event)
{
    return driverOf(command_queue)
        .clEnqueueCopyBuffer(command_queue, src_buffer, dst_buffer, src_offset, dst_offset, size,
                             num_events_in_wait_list, event_wait_list, event);
}

cl_int clEnqueueFillBuffer(cl_command_queue command_queue, cl_mem buffer, const void *pattern, size_t pattern_size,
                           size_t offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                           cl_event *event)
{
    return driverOf(command_queue)
        .clEnqueueFillBuffer(command_queue, buffer, pattern, pattern_size, offset, size, num_events_in_wait_list,
                             event_wait_list, event);
}

void *clEnqueueMapBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_map, cl_map_flags map_flags,
                         size_t offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                         cl_event *event, cl_int *errcode_ret)
{
    return driverOf(command_queue)
        .clEnqueueMapBuffer(command_queue, buffer, blocking_map, map_flags, offset, size, num_events_in_wait_list,
                            event_wait_list, event, errcode_ret);
}

cl_int clEnqueueUnmapMemObject(cl_command_queue command_queue, cl_mem memobj, void *mapped_ptr,
                               cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    return driverOf(command_queue)
        .clEnqueueUnmapMemObject(command_queue, memobj, mapped_ptr, num_events_in_wait_list, event_wait_list, event);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
                              const size_t *global_work_offset, const size_t *global_work_size,
                              const size_t *local_work_size, cl_uint num_events_in_wait_list,
                              const cl_event *event_wait_list, cl_event *event)
{
    return driverOf(command_queue)
        .clEnqueueNDRangeKernel(command_queue, kernel, work_dim, global_work_offset, global_work_size, local_work_size,
                                num_events_in_wait_list, event_wait_list, event);
}

cl_int clGetEventProfilingInfo(cl_event event, cl_profiling_info param_name, size_t param_value_size, void *param_value,
                               size_t *param_value_size_ret)
{
    return driverOf(event).clGetEventProfilingInfo(event, param_name, param_value_size, param_value,
                                                   param_value_size_ret);
}

cl_int clRetainEvent(cl_event event)
{
    return driverOf(event).clRetainEvent(event);
}

cl_int clReleaseEvent(cl_event event)
{
    return driverOf(event).clReleaseEvent(event);
}
