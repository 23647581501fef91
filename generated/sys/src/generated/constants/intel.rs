// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros: `intel`.

use super::*;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BORDER_REACHED_LEFT_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_16x16_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_16x16_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_FORWARD_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MINOR_8x8_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_ALL_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SLICE_TYPE_PRED_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_VERSION_0_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_NONE_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_motion_estimation`.
pub const CL_ME_MB_TYPE_16x16_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_motion_estimation`.
pub const CL_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_motion_estimation`.
pub const CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_motion_estimation`.
pub const CL_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_VERSION_LEGACY_INTEL: cl_uint = 0x0;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_FRAME_FORWARD_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_8x8_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_16x8_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_BACKWARD_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MINOR_8x4_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SLICE_TYPE_BPRED_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_VERSION_1_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_LOW_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_FORWARD_INPUT_MODE_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_motion_estimation`.
pub const CL_ME_MB_TYPE_8x8_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_motion_estimation`.
pub const CL_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_motion_estimation`.
pub const CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_motion_estimation`.
pub const CL_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_VERSION_ADVANCED_VER_1_INTEL: cl_uint = 0x1;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_COST_PRECISION_PEL_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_FRAME_BACKWARD_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_4x4_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_8x16_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MINOR_4x8_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SLICE_TYPE_INTRA_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BACKWARD_INPUT_MODE_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_NORMAL_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_PEL_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_motion_estimation`.
pub const CL_ME_MB_TYPE_4x4_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_motion_estimation`.
pub const CL_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_VERSION_ADVANCED_VER_2_INTEL: cl_uint = 0x2;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_FRAME_DUAL_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_8x8_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MINOR_4x4_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIRECTION_INPUT_MODE_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_HIGH_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 0x3;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BORDER_REACHED_TOP_INTEL: cl_uint = 0x4;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL: cl_uint = 0x4;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 0x4;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x4;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL: cl_uint = 0x4;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 0x4;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x4;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL: cl_uint = 0x4;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL: cl_uint = 0x5;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 0x5;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL: cl_uint = 0x5;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 0x5;

/// Needs `cl_intel_motion_estimation`.
pub const CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL: cl_uint = 0x5;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL: cl_uint = 0x6;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 0x6;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL: cl_uint = 0x6;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 0x6;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 0x7;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL: cl_uint = 0x7;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 0x7;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL: cl_uint = 0x8;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL: cl_uint = 0x8;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 0x8;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL: cl_uint = 0x8;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 0x8;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL: cl_uint = 0x9;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL: cl_uint = 0xA;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 0x10;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL: cl_uint = 0x10;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 16;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 0x15;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 21;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 0x20;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 32;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 0x2B;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 43;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 0x30;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 48;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_4x4_INTEL: cl_uint = 0x3F;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_4x8_INTEL: cl_uint = 0x5F;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL: cl_uint = 0x60;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_8x4_INTEL: cl_uint = 0x6F;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_8x8_INTEL: cl_uint = 0x77;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_8x16_INTEL: cl_uint = 0x7B;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_16x8_INTEL: cl_uint = 0x7D;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_16x16_INTEL: cl_uint = 0x7E;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL: cl_uint = 0x80;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL: cl_uint = 0x4000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL: cl_uint = 0x1000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL: cl_uint = 0x1000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL: cl_uint = 0x2000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL: cl_uint = 0x2000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL: cl_uint = 0x3000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL: cl_uint = 0x4000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL: cl_uint = 0x8000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL: cl_uint = 0x10000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL: cl_uint = 0x20000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL: cl_uint = 0x40000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL: cl_uint = 0x55000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL: cl_uint = 0x80000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL: cl_uint = 0xAA000000;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL: cl_uint = 0xFF000000;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL: usize = 64;

/// Needs `cl_intel_accelerator`.
pub const CL_ACCELERATOR_DESCRIPTOR_INTEL: cl_accelerator_info_intel = 0x4090;

/// Needs `cl_intel_accelerator`.
pub const CL_ACCELERATOR_REFERENCE_COUNT_INTEL: cl_accelerator_info_intel = 0x4091;

/// Needs `cl_intel_accelerator`.
pub const CL_ACCELERATOR_CONTEXT_INTEL: cl_accelerator_info_intel = 0x4092;

/// Needs `cl_intel_accelerator`.
pub const CL_ACCELERATOR_TYPE_INTEL: cl_accelerator_info_intel = 0x4093;

/// Needs `cl_intel_motion_estimation`.
pub const CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL: cl_accelerator_type_intel = 0x0;

/// Needs `cl_intel_packed_yuv`.
pub const CL_YUYV_INTEL: cl_channel_order = 0x4076;

/// Needs `cl_intel_packed_yuv`.
pub const CL_UYVY_INTEL: cl_channel_order = 0x4077;

/// Needs `cl_intel_packed_yuv`.
pub const CL_YVYU_INTEL: cl_channel_order = 0x4078;

/// Needs `cl_intel_packed_yuv`.
pub const CL_VYUY_INTEL: cl_channel_order = 0x4079;

/// Needs `cl_intel_planar_yuv`.
pub const CL_NV12_INTEL: cl_channel_order = 0x410E;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_DEFAULT_CAPABILITIES_INTEL: cl_command_queue_capabilities_intel = 0;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = 1
    << 0;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = 1
    << 1;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = 1
    << 2;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = 1
    << 3;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL: cl_command_queue_capabilities_intel = 1
    << 8;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL: cl_command_queue_capabilities_intel = 1
    << 9;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL: cl_command_queue_capabilities_intel = 1
    << 10;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL: cl_command_queue_capabilities_intel = 1
    << 11;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 1
    << 12;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL: cl_command_queue_capabilities_intel = 1
    << 13;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL: cl_command_queue_capabilities_intel = 1
    << 14;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 1
    << 15;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL: cl_command_queue_capabilities_intel = 1
    << 16;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_MARKER_INTEL: cl_command_queue_capabilities_intel = 1
    << 24;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_BARRIER_INTEL: cl_command_queue_capabilities_intel = 1
    << 25;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_KERNEL_INTEL: cl_command_queue_capabilities_intel = 1
    << 26;

/// Needs `cl_intel_queue_no_sync_operations`.
pub const CL_QUEUE_NO_SYNC_OPERATIONS_INTEL: cl_command_queue_properties = 1 << 29;

/// Needs `cl_intel_exec_by_local_thread`.
pub const CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL: cl_command_queue_properties = 1 << 31;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL: cl_command_type = 0x402A;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL: cl_command_type = 0x402B;

/// Needs `cl_intel_va_api_media_sharing`.
pub const CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409A;

/// Needs `cl_intel_va_api_media_sharing`.
pub const CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409B;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MEMFILL_INTEL: cl_command_type = 0x4204;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MEMCPY_INTEL: cl_command_type = 0x4205;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MIGRATEMEM_INTEL: cl_command_type = 0x4206;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MEMADVISE_INTEL: cl_command_type = 0x4207;

/// Needs `cl_intel_program_scope_host_pipe`.
pub const CL_COMMAND_READ_HOST_PIPE_INTEL: cl_command_type = 0x4214;

/// Needs `cl_intel_program_scope_host_pipe`.
pub const CL_COMMAND_WRITE_HOST_PIPE_INTEL: cl_command_type = 0x4215;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_CONTEXT_D3D9_DEVICE_INTEL: cl_context_properties = 0x4026;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_CONTEXT_D3D9EX_DEVICE_INTEL: cl_context_properties = 0x4072;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_CONTEXT_DXVA_DEVICE_INTEL: cl_context_properties = 0x4073;

/// Needs `cl_intel_va_api_media_sharing`.
pub const CL_CONTEXT_VA_API_DISPLAY_INTEL: cl_context_properties = 0x4097;

/// Needs `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL: cl_context_properties = 0x4106;

/// Needs `cl_intel_device_attribute_query`.
pub const CL_DEVICE_FEATURE_FLAG_DP4A_INTEL: cl_device_feature_capabilities_intel = 1
    << 0;

/// Needs `cl_intel_device_attribute_query`.
pub const CL_DEVICE_FEATURE_FLAG_DPAS_INTEL: cl_device_feature_capabilities_intel = 1
    << 1;

/// Needs `cl_intel_advanced_motion_estimation`.
pub const CL_DEVICE_ME_VERSION_INTEL: cl_device_info = 0x407E;

/// Needs `cl_intel_simultaneous_sharing`.
pub const CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4104;

/// Needs `cl_intel_simultaneous_sharing`.
pub const CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4105;

/// Needs `cl_intel_required_subgroup_size`.
pub const CL_DEVICE_SUB_GROUP_SIZES_INTEL: cl_device_info = 0x4108;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_DEVICE_AVC_ME_VERSION_INTEL: cl_device_info = 0x410B;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: cl_device_info = 0x410C;

/// Needs `cl_intel_device_side_avc_motion_estimation`.
pub const CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL: cl_device_info = 0x410D;

/// Needs `cl_intel_planar_yuv`.
pub const CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL: cl_device_info = 0x417E;

/// Needs `cl_intel_planar_yuv`.
pub const CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL: cl_device_info = 0x417F;

/// Needs `cl_intel_command_queue_families`.
pub const CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL: cl_device_info = 0x418B;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4190;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4191;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4192;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4193;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4194;

/// Needs `cl_intel_device_attribute_query`.
pub const CL_DEVICE_IP_VERSION_INTEL: cl_device_info = 0x4250;

/// Needs `cl_intel_device_attribute_query`.
pub const CL_DEVICE_ID_INTEL: cl_device_info = 0x4251;

/// Needs `cl_intel_device_attribute_query`.
pub const CL_DEVICE_NUM_SLICES_INTEL: cl_device_info = 0x4252;

/// Needs `cl_intel_device_attribute_query`.
pub const CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL: cl_device_info = 0x4253;

/// Needs `cl_intel_device_attribute_query`.
pub const CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL: cl_device_info = 0x4254;

/// Needs `cl_intel_device_attribute_query`.
pub const CL_DEVICE_NUM_THREADS_PER_EU_INTEL: cl_device_info = 0x4255;

/// Needs `cl_intel_device_attribute_query`.
pub const CL_DEVICE_FEATURE_CAPABILITIES_INTEL: cl_device_info = 0x4256;

/// Needs `cl_intel_device_partition_by_names`.
pub const CL_PARTITION_BY_NAMES_LIST_END_INTEL: cl_device_partition_property = -1;

/// Needs `cl_intel_device_partition_by_names`.
pub const CL_DEVICE_PARTITION_BY_NAMES_INTEL: cl_device_partition_property = 0x4052;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 1
    << 0;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 1
    << 1;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 1
    << 2;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 1
    << 3;

/// Needs `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL: cl_diagnostic_verbose_level_intel = 1
    << 0;

/// Needs `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL: cl_diagnostic_verbose_level_intel = 1
    << 1;

/// Needs `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL: cl_diagnostic_verbose_level_intel = 1
    << 2;

/// Needs `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL: cl_diagnostic_verbose_level_intel = 0xFF;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4024;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_ALL_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4025;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_D3D9_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4022;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_D3D9EX_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4070;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_DXVA_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4071;

/// Needs `cl_intel_egl_image_yuv`.
pub const CL_EGL_YUV_PLANE_INTEL: cl_egl_image_properties_khr = 0x4107;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_IMAGE_DX9_PLANE_INTEL: cl_image_info = 0x4075;

/// Needs `cl_intel_va_api_media_sharing`.
pub const CL_IMAGE_VA_API_PLANE_INTEL: cl_image_info = 0x4099;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL: cl_kernel_exec_info = 0x4200;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL: cl_kernel_exec_info = 0x4201;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL: cl_kernel_exec_info = 0x4202;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL: cl_kernel_exec_info = 0x4203;

/// Needs `cl_intel_required_subgroup_size`.
pub const CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: cl_kernel_sub_group_info = 0x410A;

/// Needs `cl_intel_required_subgroup_size`.
pub const CL_KERNEL_SPILL_MEM_SIZE_INTEL: cl_kernel_work_group_info = 0x4109;

/// Needs `cl_intel_kernel_allocations_info`.
pub const CL_KERNEL_ALLOCATIONS_INFO_INTEL: cl_kernel_work_group_info = 0x425A;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_WRITE_COMBINED_INTEL: cl_mem_alloc_flags_intel = 1 << 0;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL: cl_mem_alloc_flags_intel = 1 << 1;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL: cl_mem_alloc_flags_intel = 1 << 2;

/// Needs `cl_intel_mem_force_host_memory`.
pub const CL_MEM_FORCE_HOST_MEMORY_INTEL: cl_mem_flags = 1 << 20;

/// Needs `cl_intel_planar_yuv`.
pub const CL_MEM_NO_ACCESS_INTEL: cl_mem_flags = 1 << 24;

/// Needs `cl_intel_planar_yuv`.
pub const CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL: cl_mem_flags = 1 << 25;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_MEM_DX9_RESOURCE_INTEL: cl_mem_info = 0x4027;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_MEM_DX9_SHARED_HANDLE_INTEL: cl_mem_info = 0x4074;

/// Needs `cl_intel_va_api_media_sharing`.
pub const CL_MEM_VA_API_MEDIA_SURFACE_INTEL: cl_mem_info = 0x4098;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_TYPE_INTEL: cl_mem_info_intel = 0x419A;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_BASE_PTR_INTEL: cl_mem_info_intel = 0x419B;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_SIZE_INTEL: cl_mem_info_intel = 0x419C;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_DEVICE_INTEL: cl_mem_info_intel = 0x419D;

/// Needs `cl_intel_create_mem_object_properties`.
pub const CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL: cl_mem_properties = 0x4218;

/// Needs `cl_intel_create_mem_object_properties`.
pub const CL_MEM_DEVICE_ID_INTEL: cl_mem_properties = 0x4219;

/// Needs `cl_intel_mem_channel_property`.
pub const CL_MEM_CHANNEL_INTEL: cl_mem_properties_intel = 0x4213;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_FLAGS_INTEL: cl_mem_properties_intel = 0x4195;

/// Needs `cl_intel_mem_alloc_buffer_location`.
pub const CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_mem_properties_intel = 0x419E;

/// Needs `cl_intel_program_scope_host_pipe`.
pub const CL_PROGRAM_NUM_HOST_PIPES_INTEL: cl_program_info = 0x4216;

/// Needs `cl_intel_program_scope_host_pipe`.
pub const CL_PROGRAM_HOST_PIPE_NAMES_INTEL: cl_program_info = 0x4217;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_FAMILY_INTEL: cl_queue_properties = 0x418C;

/// Needs `cl_intel_command_queue_families`.
pub const CL_QUEUE_INDEX_INTEL: cl_queue_properties = 0x418D;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_UNKNOWN_INTEL: cl_unified_shared_memory_type_intel = 0x4196;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_HOST_INTEL: cl_unified_shared_memory_type_intel = 0x4197;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_DEVICE_INTEL: cl_unified_shared_memory_type_intel = 0x4198;

/// Needs `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_SHARED_INTEL: cl_unified_shared_memory_type_intel = 0x4199;

/// Needs `cl_intel_va_api_media_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4095;

/// Needs `cl_intel_va_api_media_sharing`.
pub const CL_ALL_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4096;

/// Needs `cl_intel_va_api_media_sharing`.
pub const CL_VA_API_DISPLAY_INTEL: cl_va_api_device_source_intel = 0x4094;

/// Needs `cl_intel_va_api_media_sharing`.
pub const CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL: cl_int = -1101;

/// Needs `cl_intel_va_api_media_sharing`.
pub const CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL: cl_int = -1100;

/// Needs `cl_intel_va_api_media_sharing`.
pub const CL_INVALID_VA_API_MEDIA_SURFACE_INTEL: cl_int = -1099;

/// Needs `cl_intel_va_api_media_sharing`.
pub const CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL: cl_int = -1098;

/// Needs `cl_intel_accelerator`.
pub const CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL: cl_int = -1097;

/// Needs `cl_intel_accelerator`.
pub const CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL: cl_int = -1096;

/// Needs `cl_intel_accelerator`.
pub const CL_INVALID_ACCELERATOR_TYPE_INTEL: cl_int = -1095;

/// Needs `cl_intel_accelerator`.
pub const CL_INVALID_ACCELERATOR_INTEL: cl_int = -1094;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL: cl_int = -1013;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL: cl_int = -1012;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_INVALID_DX9_RESOURCE_INTEL: cl_int = -1011;

/// Needs `cl_intel_dx9_media_sharing`.
pub const CL_INVALID_DX9_DEVICE_INTEL: cl_int = -1010;
