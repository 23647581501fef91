// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Calls with arguments that are chosen at run time.

#![allow(unsafe_code, unused_variables, clippy::unit_arg)]
#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "each is the contract of `Call::call`"
)]
use crate::Call;
use crate::words::{from, into};

/// A way to call each core command, sorted by name.
pub static CALLS: &[Call] = &[
    Call {
        command: "clBuildProgram",
        call: |api, words| unsafe {
            into(
                api
                    .clBuildProgram(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                    ),
            )
        },
    },
    Call {
        command: "clCloneKernel",
        call: |api, words| unsafe {
            into(api.clCloneKernel(from(words[0]), from(words[1])))
        },
    },
    Call {
        command: "clCompileProgram",
        call: |api, words| unsafe {
            into(
                api
                    .clCompileProgram(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateBuffer",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateBuffer(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateBufferWithProperties",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateBufferWithProperties(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateCommandQueue",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateCommandQueue(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateCommandQueueWithProperties",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateCommandQueueWithProperties(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateContext",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateContext(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateContextFromType",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateContextFromType(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateImage",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateImage(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateImage2D",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateImage2D(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateImage3D",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateImage3D(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                        from(words[9]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateImageWithProperties",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateImageWithProperties(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateKernel",
        call: |api, words| unsafe {
            into(api.clCreateKernel(from(words[0]), from(words[1]), from(words[2])))
        },
    },
    Call {
        command: "clCreateKernelsInProgram",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateKernelsInProgram(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                    ),
            )
        },
    },
    Call {
        command: "clCreatePipe",
        call: |api, words| unsafe {
            into(
                api
                    .clCreatePipe(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateProgramWithBinary",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateProgramWithBinary(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateProgramWithBuiltInKernels",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateProgramWithBuiltInKernels(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateProgramWithIL",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateProgramWithIL(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateProgramWithSource",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateProgramWithSource(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateSampler",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateSampler(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateSamplerWithProperties",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateSamplerWithProperties(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateSubBuffer",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateSubBuffer(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateSubDevices",
        call: |api, words| unsafe {
            into(
                api
                    .clCreateSubDevices(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clCreateUserEvent",
        call: |api, words| unsafe {
            into(api.clCreateUserEvent(from(words[0]), from(words[1])))
        },
    },
    Call {
        command: "clEnqueueBarrier",
        call: |api, words| unsafe { into(api.clEnqueueBarrier(from(words[0]))) },
    },
    Call {
        command: "clEnqueueBarrierWithWaitList",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueBarrierWithWaitList(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueCopyBuffer",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueCopyBuffer(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueCopyBufferRect",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueCopyBufferRect(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                        from(words[9]),
                        from(words[10]),
                        from(words[11]),
                        from(words[12]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueCopyBufferToImage",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueCopyBufferToImage(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueCopyImage",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueCopyImage(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueCopyImageToBuffer",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueCopyImageToBuffer(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueFillBuffer",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueFillBuffer(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueFillImage",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueFillImage(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueMapBuffer",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueMapBuffer(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                        from(words[9]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueMapImage",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueMapImage(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                        from(words[9]),
                        from(words[10]),
                        from(words[11]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueMarker",
        call: |api, words| unsafe {
            into(api.clEnqueueMarker(from(words[0]), from(words[1])))
        },
    },
    Call {
        command: "clEnqueueMarkerWithWaitList",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueMarkerWithWaitList(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueMigrateMemObjects",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueMigrateMemObjects(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueNDRangeKernel",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueNDRangeKernel(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueNativeKernel",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueNativeKernel(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                        from(words[9]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueReadBuffer",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueReadBuffer(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueReadBufferRect",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueReadBufferRect(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                        from(words[9]),
                        from(words[10]),
                        from(words[11]),
                        from(words[12]),
                        from(words[13]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueReadImage",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueReadImage(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                        from(words[9]),
                        from(words[10]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueSVMFree",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueSVMFree(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueSVMMap",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueSVMMap(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueSVMMemFill",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueSVMMemFill(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueSVMMemcpy",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueSVMMemcpy(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueSVMMigrateMem",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueSVMMigrateMem(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueSVMUnmap",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueSVMUnmap(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueTask",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueTask(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueUnmapMemObject",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueUnmapMemObject(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueWaitForEvents",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueWaitForEvents(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueWriteBuffer",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueWriteBuffer(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueWriteBufferRect",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueWriteBufferRect(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                        from(words[9]),
                        from(words[10]),
                        from(words[11]),
                        from(words[12]),
                        from(words[13]),
                    ),
            )
        },
    },
    Call {
        command: "clEnqueueWriteImage",
        call: |api, words| unsafe {
            into(
                api
                    .clEnqueueWriteImage(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                        from(words[9]),
                        from(words[10]),
                    ),
            )
        },
    },
    Call {
        command: "clFinish",
        call: |api, words| unsafe { into(api.clFinish(from(words[0]))) },
    },
    Call {
        command: "clFlush",
        call: |api, words| unsafe { into(api.clFlush(from(words[0]))) },
    },
    Call {
        command: "clGetCommandQueueInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetCommandQueueInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetContextInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetContextInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetDeviceAndHostTimer",
        call: |api, words| unsafe {
            into(
                api
                    .clGetDeviceAndHostTimer(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                    ),
            )
        },
    },
    Call {
        command: "clGetDeviceIDs",
        call: |api, words| unsafe {
            into(
                api
                    .clGetDeviceIDs(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetDeviceInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetDeviceInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetEventInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetEventInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetEventProfilingInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetEventProfilingInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetExtensionFunctionAddress",
        call: |api, words| unsafe {
            into(api.clGetExtensionFunctionAddress(from(words[0])))
        },
    },
    Call {
        command: "clGetExtensionFunctionAddressForPlatform",
        call: |api, words| unsafe {
            into(
                api
                    .clGetExtensionFunctionAddressForPlatform(
                        from(words[0]),
                        from(words[1]),
                    ),
            )
        },
    },
    Call {
        command: "clGetHostTimer",
        call: |api, words| unsafe {
            into(api.clGetHostTimer(from(words[0]), from(words[1])))
        },
    },
    Call {
        command: "clGetImageInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetImageInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetKernelArgInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetKernelArgInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                    ),
            )
        },
    },
    Call {
        command: "clGetKernelInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetKernelInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetKernelSubGroupInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetKernelSubGroupInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                    ),
            )
        },
    },
    Call {
        command: "clGetKernelSuggestedLocalWorkSize",
        call: |api, words| unsafe {
            into(
                api
                    .clGetKernelSuggestedLocalWorkSize(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                    ),
            )
        },
    },
    Call {
        command: "clGetKernelWorkGroupInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetKernelWorkGroupInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                    ),
            )
        },
    },
    Call {
        command: "clGetMemObjectInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetMemObjectInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetPipeInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetPipeInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetPlatformIDs",
        call: |api, words| unsafe {
            into(api.clGetPlatformIDs(from(words[0]), from(words[1]), from(words[2])))
        },
    },
    Call {
        command: "clGetPlatformInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetPlatformInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetProgramBuildInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetProgramBuildInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                    ),
            )
        },
    },
    Call {
        command: "clGetProgramInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetProgramInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetSamplerInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clGetSamplerInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                    ),
            )
        },
    },
    Call {
        command: "clGetSupportedImageFormats",
        call: |api, words| unsafe {
            into(
                api
                    .clGetSupportedImageFormats(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                    ),
            )
        },
    },
    Call {
        command: "clLinkProgram",
        call: |api, words| unsafe {
            into(
                api
                    .clLinkProgram(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                        from(words[4]),
                        from(words[5]),
                        from(words[6]),
                        from(words[7]),
                        from(words[8]),
                    ),
            )
        },
    },
    Call {
        command: "clReleaseCommandQueue",
        call: |api, words| unsafe { into(api.clReleaseCommandQueue(from(words[0]))) },
    },
    Call {
        command: "clReleaseContext",
        call: |api, words| unsafe { into(api.clReleaseContext(from(words[0]))) },
    },
    Call {
        command: "clReleaseDevice",
        call: |api, words| unsafe { into(api.clReleaseDevice(from(words[0]))) },
    },
    Call {
        command: "clReleaseEvent",
        call: |api, words| unsafe { into(api.clReleaseEvent(from(words[0]))) },
    },
    Call {
        command: "clReleaseKernel",
        call: |api, words| unsafe { into(api.clReleaseKernel(from(words[0]))) },
    },
    Call {
        command: "clReleaseMemObject",
        call: |api, words| unsafe { into(api.clReleaseMemObject(from(words[0]))) },
    },
    Call {
        command: "clReleaseProgram",
        call: |api, words| unsafe { into(api.clReleaseProgram(from(words[0]))) },
    },
    Call {
        command: "clReleaseSampler",
        call: |api, words| unsafe { into(api.clReleaseSampler(from(words[0]))) },
    },
    Call {
        command: "clRetainCommandQueue",
        call: |api, words| unsafe { into(api.clRetainCommandQueue(from(words[0]))) },
    },
    Call {
        command: "clRetainContext",
        call: |api, words| unsafe { into(api.clRetainContext(from(words[0]))) },
    },
    Call {
        command: "clRetainDevice",
        call: |api, words| unsafe { into(api.clRetainDevice(from(words[0]))) },
    },
    Call {
        command: "clRetainEvent",
        call: |api, words| unsafe { into(api.clRetainEvent(from(words[0]))) },
    },
    Call {
        command: "clRetainKernel",
        call: |api, words| unsafe { into(api.clRetainKernel(from(words[0]))) },
    },
    Call {
        command: "clRetainMemObject",
        call: |api, words| unsafe { into(api.clRetainMemObject(from(words[0]))) },
    },
    Call {
        command: "clRetainProgram",
        call: |api, words| unsafe { into(api.clRetainProgram(from(words[0]))) },
    },
    Call {
        command: "clRetainSampler",
        call: |api, words| unsafe { into(api.clRetainSampler(from(words[0]))) },
    },
    Call {
        command: "clSVMAlloc",
        call: |api, words| unsafe {
            into(
                api
                    .clSVMAlloc(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                    ),
            )
        },
    },
    Call {
        command: "clSVMFree",
        call: |api, words| unsafe { into(api.clSVMFree(from(words[0]), from(words[1]))) },
    },
    Call {
        command: "clSetCommandQueueProperty",
        call: |api, words| unsafe {
            into(
                api
                    .clSetCommandQueueProperty(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                    ),
            )
        },
    },
    Call {
        command: "clSetContextDestructorCallback",
        call: |api, words| unsafe {
            into(
                api
                    .clSetContextDestructorCallback(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                    ),
            )
        },
    },
    Call {
        command: "clSetDefaultDeviceCommandQueue",
        call: |api, words| unsafe {
            into(
                api
                    .clSetDefaultDeviceCommandQueue(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                    ),
            )
        },
    },
    Call {
        command: "clSetEventCallback",
        call: |api, words| unsafe {
            into(
                api
                    .clSetEventCallback(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                    ),
            )
        },
    },
    Call {
        command: "clSetKernelArg",
        call: |api, words| unsafe {
            into(
                api
                    .clSetKernelArg(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                    ),
            )
        },
    },
    Call {
        command: "clSetKernelArgSVMPointer",
        call: |api, words| unsafe {
            into(
                api
                    .clSetKernelArgSVMPointer(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                    ),
            )
        },
    },
    Call {
        command: "clSetKernelExecInfo",
        call: |api, words| unsafe {
            into(
                api
                    .clSetKernelExecInfo(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                    ),
            )
        },
    },
    Call {
        command: "clSetMemObjectDestructorCallback",
        call: |api, words| unsafe {
            into(
                api
                    .clSetMemObjectDestructorCallback(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                    ),
            )
        },
    },
    Call {
        command: "clSetProgramReleaseCallback",
        call: |api, words| unsafe {
            into(
                api
                    .clSetProgramReleaseCallback(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                    ),
            )
        },
    },
    Call {
        command: "clSetProgramSpecializationConstant",
        call: |api, words| unsafe {
            into(
                api
                    .clSetProgramSpecializationConstant(
                        from(words[0]),
                        from(words[1]),
                        from(words[2]),
                        from(words[3]),
                    ),
            )
        },
    },
    Call {
        command: "clSetUserEventStatus",
        call: |api, words| unsafe {
            into(api.clSetUserEventStatus(from(words[0]), from(words[1])))
        },
    },
    Call {
        command: "clUnloadCompiler",
        call: |api, words| unsafe { into(api.clUnloadCompiler()) },
    },
    Call {
        command: "clUnloadPlatformCompiler",
        call: |api, words| unsafe { into(api.clUnloadPlatformCompiler(from(words[0]))) },
    },
    Call {
        command: "clWaitForEvents",
        call: |api, words| unsafe {
            into(api.clWaitForEvents(from(words[0]), from(words[1])))
        },
    },
];
