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
        is_in: |api| api.clBuildProgram.is_some(),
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
        is_in: |api| api.clCloneKernel.is_some(),
        call: |api, words| unsafe {
            into(api.clCloneKernel(from(words[0]), from(words[1])))
        },
    },
    Call {
        command: "clCompileProgram",
        is_in: |api| api.clCompileProgram.is_some(),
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
        is_in: |api| api.clCreateBuffer.is_some(),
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
        is_in: |api| api.clCreateBufferWithProperties.is_some(),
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
        is_in: |api| api.clCreateCommandQueue.is_some(),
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
        is_in: |api| api.clCreateCommandQueueWithProperties.is_some(),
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
        is_in: |api| api.clCreateContext.is_some(),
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
        is_in: |api| api.clCreateContextFromType.is_some(),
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
        is_in: |api| api.clCreateImage.is_some(),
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
        is_in: |api| api.clCreateImage2D.is_some(),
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
        is_in: |api| api.clCreateImage3D.is_some(),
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
        is_in: |api| api.clCreateImageWithProperties.is_some(),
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
        is_in: |api| api.clCreateKernel.is_some(),
        call: |api, words| unsafe {
            into(api.clCreateKernel(from(words[0]), from(words[1]), from(words[2])))
        },
    },
    Call {
        command: "clCreateKernelsInProgram",
        is_in: |api| api.clCreateKernelsInProgram.is_some(),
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
        is_in: |api| api.clCreatePipe.is_some(),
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
        is_in: |api| api.clCreateProgramWithBinary.is_some(),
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
        is_in: |api| api.clCreateProgramWithBuiltInKernels.is_some(),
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
        is_in: |api| api.clCreateProgramWithIL.is_some(),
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
        is_in: |api| api.clCreateProgramWithSource.is_some(),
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
        is_in: |api| api.clCreateSampler.is_some(),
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
        is_in: |api| api.clCreateSamplerWithProperties.is_some(),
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
        is_in: |api| api.clCreateSubBuffer.is_some(),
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
        is_in: |api| api.clCreateSubDevices.is_some(),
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
        is_in: |api| api.clCreateUserEvent.is_some(),
        call: |api, words| unsafe {
            into(api.clCreateUserEvent(from(words[0]), from(words[1])))
        },
    },
    Call {
        command: "clEnqueueBarrier",
        is_in: |api| api.clEnqueueBarrier.is_some(),
        call: |api, words| unsafe { into(api.clEnqueueBarrier(from(words[0]))) },
    },
    Call {
        command: "clEnqueueBarrierWithWaitList",
        is_in: |api| api.clEnqueueBarrierWithWaitList.is_some(),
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
        is_in: |api| api.clEnqueueCopyBuffer.is_some(),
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
        is_in: |api| api.clEnqueueCopyBufferRect.is_some(),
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
        is_in: |api| api.clEnqueueCopyBufferToImage.is_some(),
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
        is_in: |api| api.clEnqueueCopyImage.is_some(),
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
        is_in: |api| api.clEnqueueCopyImageToBuffer.is_some(),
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
        is_in: |api| api.clEnqueueFillBuffer.is_some(),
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
        is_in: |api| api.clEnqueueFillImage.is_some(),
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
        is_in: |api| api.clEnqueueMapBuffer.is_some(),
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
        is_in: |api| api.clEnqueueMapImage.is_some(),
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
        is_in: |api| api.clEnqueueMarker.is_some(),
        call: |api, words| unsafe {
            into(api.clEnqueueMarker(from(words[0]), from(words[1])))
        },
    },
    Call {
        command: "clEnqueueMarkerWithWaitList",
        is_in: |api| api.clEnqueueMarkerWithWaitList.is_some(),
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
        is_in: |api| api.clEnqueueMigrateMemObjects.is_some(),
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
        is_in: |api| api.clEnqueueNDRangeKernel.is_some(),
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
        is_in: |api| api.clEnqueueNativeKernel.is_some(),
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
        is_in: |api| api.clEnqueueReadBuffer.is_some(),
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
        is_in: |api| api.clEnqueueReadBufferRect.is_some(),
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
        is_in: |api| api.clEnqueueReadImage.is_some(),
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
        is_in: |api| api.clEnqueueSVMFree.is_some(),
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
        is_in: |api| api.clEnqueueSVMMap.is_some(),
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
        is_in: |api| api.clEnqueueSVMMemFill.is_some(),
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
        is_in: |api| api.clEnqueueSVMMemcpy.is_some(),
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
        is_in: |api| api.clEnqueueSVMMigrateMem.is_some(),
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
        is_in: |api| api.clEnqueueSVMUnmap.is_some(),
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
        is_in: |api| api.clEnqueueTask.is_some(),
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
        is_in: |api| api.clEnqueueUnmapMemObject.is_some(),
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
        is_in: |api| api.clEnqueueWaitForEvents.is_some(),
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
        is_in: |api| api.clEnqueueWriteBuffer.is_some(),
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
        is_in: |api| api.clEnqueueWriteBufferRect.is_some(),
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
        is_in: |api| api.clEnqueueWriteImage.is_some(),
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
        is_in: |api| api.clFinish.is_some(),
        call: |api, words| unsafe { into(api.clFinish(from(words[0]))) },
    },
    Call {
        command: "clFlush",
        is_in: |api| api.clFlush.is_some(),
        call: |api, words| unsafe { into(api.clFlush(from(words[0]))) },
    },
    Call {
        command: "clGetCommandQueueInfo",
        is_in: |api| api.clGetCommandQueueInfo.is_some(),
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
        is_in: |api| api.clGetContextInfo.is_some(),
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
        is_in: |api| api.clGetDeviceAndHostTimer.is_some(),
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
        is_in: |api| api.clGetDeviceIDs.is_some(),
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
        is_in: |api| api.clGetDeviceInfo.is_some(),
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
        is_in: |api| api.clGetEventInfo.is_some(),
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
        is_in: |api| api.clGetEventProfilingInfo.is_some(),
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
        is_in: |api| api.clGetExtensionFunctionAddress.is_some(),
        call: |api, words| unsafe {
            into(api.clGetExtensionFunctionAddress(from(words[0])))
        },
    },
    Call {
        command: "clGetExtensionFunctionAddressForPlatform",
        is_in: |api| api.clGetExtensionFunctionAddressForPlatform.is_some(),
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
        is_in: |api| api.clGetHostTimer.is_some(),
        call: |api, words| unsafe {
            into(api.clGetHostTimer(from(words[0]), from(words[1])))
        },
    },
    Call {
        command: "clGetImageInfo",
        is_in: |api| api.clGetImageInfo.is_some(),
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
        is_in: |api| api.clGetKernelArgInfo.is_some(),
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
        is_in: |api| api.clGetKernelInfo.is_some(),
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
        is_in: |api| api.clGetKernelSubGroupInfo.is_some(),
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
        is_in: |api| api.clGetKernelSuggestedLocalWorkSize.is_some(),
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
        is_in: |api| api.clGetKernelWorkGroupInfo.is_some(),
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
        is_in: |api| api.clGetMemObjectInfo.is_some(),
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
        is_in: |api| api.clGetPipeInfo.is_some(),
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
        is_in: |api| api.clGetPlatformIDs.is_some(),
        call: |api, words| unsafe {
            into(api.clGetPlatformIDs(from(words[0]), from(words[1]), from(words[2])))
        },
    },
    Call {
        command: "clGetPlatformInfo",
        is_in: |api| api.clGetPlatformInfo.is_some(),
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
        is_in: |api| api.clGetProgramBuildInfo.is_some(),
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
        is_in: |api| api.clGetProgramInfo.is_some(),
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
        is_in: |api| api.clGetSamplerInfo.is_some(),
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
        is_in: |api| api.clGetSupportedImageFormats.is_some(),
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
        is_in: |api| api.clLinkProgram.is_some(),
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
        is_in: |api| api.clReleaseCommandQueue.is_some(),
        call: |api, words| unsafe { into(api.clReleaseCommandQueue(from(words[0]))) },
    },
    Call {
        command: "clReleaseContext",
        is_in: |api| api.clReleaseContext.is_some(),
        call: |api, words| unsafe { into(api.clReleaseContext(from(words[0]))) },
    },
    Call {
        command: "clReleaseDevice",
        is_in: |api| api.clReleaseDevice.is_some(),
        call: |api, words| unsafe { into(api.clReleaseDevice(from(words[0]))) },
    },
    Call {
        command: "clReleaseEvent",
        is_in: |api| api.clReleaseEvent.is_some(),
        call: |api, words| unsafe { into(api.clReleaseEvent(from(words[0]))) },
    },
    Call {
        command: "clReleaseKernel",
        is_in: |api| api.clReleaseKernel.is_some(),
        call: |api, words| unsafe { into(api.clReleaseKernel(from(words[0]))) },
    },
    Call {
        command: "clReleaseMemObject",
        is_in: |api| api.clReleaseMemObject.is_some(),
        call: |api, words| unsafe { into(api.clReleaseMemObject(from(words[0]))) },
    },
    Call {
        command: "clReleaseProgram",
        is_in: |api| api.clReleaseProgram.is_some(),
        call: |api, words| unsafe { into(api.clReleaseProgram(from(words[0]))) },
    },
    Call {
        command: "clReleaseSampler",
        is_in: |api| api.clReleaseSampler.is_some(),
        call: |api, words| unsafe { into(api.clReleaseSampler(from(words[0]))) },
    },
    Call {
        command: "clRetainCommandQueue",
        is_in: |api| api.clRetainCommandQueue.is_some(),
        call: |api, words| unsafe { into(api.clRetainCommandQueue(from(words[0]))) },
    },
    Call {
        command: "clRetainContext",
        is_in: |api| api.clRetainContext.is_some(),
        call: |api, words| unsafe { into(api.clRetainContext(from(words[0]))) },
    },
    Call {
        command: "clRetainDevice",
        is_in: |api| api.clRetainDevice.is_some(),
        call: |api, words| unsafe { into(api.clRetainDevice(from(words[0]))) },
    },
    Call {
        command: "clRetainEvent",
        is_in: |api| api.clRetainEvent.is_some(),
        call: |api, words| unsafe { into(api.clRetainEvent(from(words[0]))) },
    },
    Call {
        command: "clRetainKernel",
        is_in: |api| api.clRetainKernel.is_some(),
        call: |api, words| unsafe { into(api.clRetainKernel(from(words[0]))) },
    },
    Call {
        command: "clRetainMemObject",
        is_in: |api| api.clRetainMemObject.is_some(),
        call: |api, words| unsafe { into(api.clRetainMemObject(from(words[0]))) },
    },
    Call {
        command: "clRetainProgram",
        is_in: |api| api.clRetainProgram.is_some(),
        call: |api, words| unsafe { into(api.clRetainProgram(from(words[0]))) },
    },
    Call {
        command: "clRetainSampler",
        is_in: |api| api.clRetainSampler.is_some(),
        call: |api, words| unsafe { into(api.clRetainSampler(from(words[0]))) },
    },
    Call {
        command: "clSVMAlloc",
        is_in: |api| api.clSVMAlloc.is_some(),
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
        is_in: |api| api.clSVMFree.is_some(),
        call: |api, words| unsafe { into(api.clSVMFree(from(words[0]), from(words[1]))) },
    },
    Call {
        command: "clSetCommandQueueProperty",
        is_in: |api| api.clSetCommandQueueProperty.is_some(),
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
        is_in: |api| api.clSetContextDestructorCallback.is_some(),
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
        is_in: |api| api.clSetDefaultDeviceCommandQueue.is_some(),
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
        is_in: |api| api.clSetEventCallback.is_some(),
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
        is_in: |api| api.clSetKernelArg.is_some(),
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
        is_in: |api| api.clSetKernelArgSVMPointer.is_some(),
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
        is_in: |api| api.clSetKernelExecInfo.is_some(),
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
        is_in: |api| api.clSetMemObjectDestructorCallback.is_some(),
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
        is_in: |api| api.clSetProgramReleaseCallback.is_some(),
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
        is_in: |api| api.clSetProgramSpecializationConstant.is_some(),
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
        is_in: |api| api.clSetUserEventStatus.is_some(),
        call: |api, words| unsafe {
            into(api.clSetUserEventStatus(from(words[0]), from(words[1])))
        },
    },
    Call {
        command: "clUnloadCompiler",
        is_in: |api| api.clUnloadCompiler.is_some(),
        call: |api, words| unsafe { into(api.clUnloadCompiler()) },
    },
    Call {
        command: "clUnloadPlatformCompiler",
        is_in: |api| api.clUnloadPlatformCompiler.is_some(),
        call: |api, words| unsafe { into(api.clUnloadPlatformCompiler(from(words[0]))) },
    },
    Call {
        command: "clWaitForEvents",
        is_in: |api| api.clWaitForEvents.is_some(),
        call: |api, words| unsafe {
            into(api.clWaitForEvents(from(words[0]), from(words[1])))
        },
    },
];
