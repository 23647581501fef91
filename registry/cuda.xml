<?xml version="1.0" encoding="UTF-8"?>
<registry>
    <comment>
The part of the CUDA driver API that creates a sparse array and asks for its properties, in the schema of cl.xml.
It is clspec's own work, not NVIDIA's. A test checks every name, value and layout against cuda.h.
    </comment>

    <types>
        <type category="define">typedef <type>unsigned int</type> <name>CUresult</name>;</type>
        <type category="define">typedef <type>unsigned int</type> <name>CUarray_format</name>;</type>
        <type category="define">typedef <type>int</type> <name>CUdevice</name>;</type>
        <type category="define">typedef struct CUctx_st* <name>CUcontext</name>;</type>
        <type category="define">typedef struct CUarray_st* <name>CUarray</name>;</type>

        <type category="struct" name="CUDA_ARRAY3D_DESCRIPTOR">
            <member><type>size_t</type> <name>Width</name></member>
            <member><type>size_t</type> <name>Height</name></member>
            <member><type>size_t</type> <name>Depth</name></member>
            <member><type>CUarray_format</type> <name>Format</name></member>
            <member><type>unsigned int</type> <name>NumChannels</name></member>
            <member><type>unsigned int</type> <name>Flags</name></member>
        </type>

        <type category="struct" name="CUDA_ARRAY_SPARSE_PROPERTIES">
            <member>struct { unsigned int width; unsigned int height; unsigned int depth; } <name>tileExtent</name></member>
            <member><type>unsigned int</type> <name>miptailFirstLevel</name></member>
            <member><type>unsigned long long</type> <name>miptailSize</name></member>
            <member><type>unsigned int</type> <name>flags</name></member>
            <member><type>unsigned int</type> <name>reserved</name>[4]</member>
        </type>
    </types>

    <enums name="CUresult">
        <enum value="0" name="CUDA_SUCCESS"/>
        <enum value="1" name="CUDA_ERROR_INVALID_VALUE"/>
        <enum value="2" name="CUDA_ERROR_OUT_OF_MEMORY"/>
        <enum value="3" name="CUDA_ERROR_NOT_INITIALIZED"/>
        <enum value="100" name="CUDA_ERROR_NO_DEVICE"/>
        <enum value="101" name="CUDA_ERROR_INVALID_DEVICE"/>
        <enum value="201" name="CUDA_ERROR_INVALID_CONTEXT"/>
        <enum value="303" name="CUDA_ERROR_SHARED_OBJECT_INIT_FAILED"/>
        <enum value="500" name="CUDA_ERROR_NOT_FOUND"/>
        <enum value="801" name="CUDA_ERROR_NOT_SUPPORTED"/>
    </enums>

    <enums name="CUarray_format">
        <enum value="0x01" name="CU_AD_FORMAT_UNSIGNED_INT8"/>
        <enum value="0x02" name="CU_AD_FORMAT_UNSIGNED_INT16"/>
        <enum value="0x03" name="CU_AD_FORMAT_UNSIGNED_INT32"/>
        <enum value="0x08" name="CU_AD_FORMAT_SIGNED_INT8"/>
        <enum value="0x09" name="CU_AD_FORMAT_SIGNED_INT16"/>
        <enum value="0x0A" name="CU_AD_FORMAT_SIGNED_INT32"/>
        <enum value="0x10" name="CU_AD_FORMAT_HALF"/>
        <enum value="0x20" name="CU_AD_FORMAT_FLOAT"/>
    </enums>

    <enums name="Flags">
        <enum value="0x40U" name="CUDA_ARRAY3D_SPARSE"/>
        <enum value="0x1U" name="CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL"/>
    </enums>

    <commands>
        <command>
            <proto><type>CUresult</type> <name>cuInit</name></proto>
            <param><type>unsigned int</type> <name>flags</name></param>
        </command>
        <command>
            <proto><type>CUresult</type> <name>cuDeviceGet</name></proto>
            <param><type>CUdevice</type>* <name>device</name></param>
            <param><type>int</type> <name>ordinal</name></param>
        </command>
        <command>
            <proto><type>CUresult</type> <name>cuDevicePrimaryCtxRetain</name></proto>
            <param><type>CUcontext</type>* <name>context</name></param>
            <param><type>CUdevice</type> <name>device</name></param>
        </command>
        <command>
            <proto><type>CUresult</type> <name>cuDevicePrimaryCtxRelease_v2</name></proto>
            <param><type>CUdevice</type> <name>device</name></param>
        </command>
        <command>
            <proto><type>CUresult</type> <name>cuCtxSetCurrent</name></proto>
            <param><type>CUcontext</type> <name>context</name></param>
        </command>
        <command>
            <proto><type>CUresult</type> <name>cuArray3DCreate_v2</name></proto>
            <param><type>CUarray</type>* <name>array</name></param>
            <param>const <type>CUDA_ARRAY3D_DESCRIPTOR</type>* <name>descriptor</name></param>
        </command>
        <command>
            <proto><type>CUresult</type> <name>cuArrayGetSparseProperties</name></proto>
            <param><type>CUDA_ARRAY_SPARSE_PROPERTIES</type>* <name>properties</name></param>
            <param><type>CUarray</type> <name>array</name></param>
        </command>
        <command>
            <proto><type>CUresult</type> <name>cuArrayDestroy</name></proto>
            <param><type>CUarray</type> <name>array</name></param>
        </command>
    </commands>

    <feature api="cuda" name="CUDA_VERSION_11_1" number="11.1" comment="The first version with all of these names">
        <require>
            <type name="CUresult"/>
            <type name="CUarray_format"/>
            <type name="CUdevice"/>
            <type name="CUcontext"/>
            <type name="CUarray"/>
            <type name="CUDA_ARRAY3D_DESCRIPTOR"/>
            <type name="CUDA_ARRAY_SPARSE_PROPERTIES"/>
            <enum name="CUDA_SUCCESS"/>
            <enum name="CUDA_ERROR_INVALID_VALUE"/>
            <enum name="CUDA_ERROR_OUT_OF_MEMORY"/>
            <enum name="CUDA_ERROR_NOT_INITIALIZED"/>
            <enum name="CUDA_ERROR_NO_DEVICE"/>
            <enum name="CUDA_ERROR_INVALID_DEVICE"/>
            <enum name="CUDA_ERROR_INVALID_CONTEXT"/>
            <enum name="CUDA_ERROR_SHARED_OBJECT_INIT_FAILED"/>
            <enum name="CUDA_ERROR_NOT_FOUND"/>
            <enum name="CUDA_ERROR_NOT_SUPPORTED"/>
            <enum name="CU_AD_FORMAT_UNSIGNED_INT8"/>
            <enum name="CU_AD_FORMAT_UNSIGNED_INT16"/>
            <enum name="CU_AD_FORMAT_UNSIGNED_INT32"/>
            <enum name="CU_AD_FORMAT_SIGNED_INT8"/>
            <enum name="CU_AD_FORMAT_SIGNED_INT16"/>
            <enum name="CU_AD_FORMAT_SIGNED_INT32"/>
            <enum name="CU_AD_FORMAT_HALF"/>
            <enum name="CU_AD_FORMAT_FLOAT"/>
            <enum name="CUDA_ARRAY3D_SPARSE"/>
            <enum name="CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL"/>
            <command name="cuInit"/>
            <command name="cuDeviceGet"/>
            <command name="cuDevicePrimaryCtxRetain"/>
            <command name="cuDevicePrimaryCtxRelease_v2"/>
            <command name="cuCtxSetCurrent"/>
            <command name="cuArray3DCreate_v2"/>
            <command name="cuArrayGetSparseProperties"/>
            <command name="cuArrayDestroy"/>
        </require>
    </feature>
</registry>
