<?xml version="1.0" encoding="UTF-8"?>
<registry>
    <comment>A made-up API with one of everything.</comment>
    <types>
        <type category="define">typedef <type>int32_t</type> <name>ty_int</name>;</type>
        <type category="define">typedef <type>uint32_t</type> <name>ty_uint</name>;</type>
        <type category="define">typedef <type>uint64_t</type> <name>ty_ulong</name> __attribute__((aligned(8)));</type>
        <type category="define">typedef <type>ty_ulong</type> <name>ty_bitfield</name>;</type>
        <type category="define">typedef <type>ty_bitfield</type> <name>ty_box_flags</name>;</type>
        <type category="define">typedef <type>ty_uint</type> <name>ty_box_info</name>;</type>
        <type category="define">typedef struct _ty_box * <name>ty_box</name>;</type>
        <type category="struct" name="ty_label">
            <member><type>char</type> <name>text</name>[<enum>TY_LABEL_SIZE</enum>]</member>
            <member>const <type>void</type>* <name>owner</name></member>
            <member><type>ty_ulong</type> <name>type</name></member>
            <member>union { ty_box lid; ty_box cover; }</member>
        </type>
        <type category="define">#define <name>TY_PACK</name>(high, low) \
            (((high) &lt;&lt; 16) | ((low) &amp; 0xFFFF))</type>
    </types>
    <enums name="Errors">
        <enum value="0" name="TY_SUCCESS"/>
        <enum value="-7" name="TY_BROKEN"/>
    </enums>
    <enums name="Numbers">
        <enum value="5" name="TY_LABEL_SIZE"/>
        <enum bitpos="40" name="TY_BOX_HEAVY"/>
        <enum value="0x100" name="TY_BOX_WIDTH"/>
        <enum value="0x101" name="TY_BOX_COLOUR_ACME"/>
        <enum value="1" name="TY_SAMPLE"/>
    </enums>
    <commands>
        <command suffix="TY_SUFFIX__VERSION_1_0_DEPRECATED">
            <proto><type>ty_box</type> <name>tyOpenBox</name></proto>
            <param><type>ty_box_flags</type> <name>flags</name></param>
            <param>void (TY_CALLBACK* <name>notify</name>)(void*, const char* names[])</param>
            <param><type>ty_int</type>* <name>status</name></param>
        </command>
        <command>
            <proto><type>ty_int</type> <name>tyGetBoxInfo</name></proto>
            <param><type>ty_box</type> <name>box</name></param>
            <param><type>ty_box_info</type> <name>query</name></param>
            <param><type>size_t</type> <name>size</name></param>
            <param><type>void</type>* <name>value</name></param>
            <param><type>size_t</type>* <name>size_ret</name></param>
        </command>
        <command>
            <proto><type>void</type> <name>tyShakeACME</name></proto>
        </command>
    </commands>
    <feature api="toy" name="TY_VERSION_1_0" number="1.0">
        <require comment="ty_box_flags - bitfield"><enum name="TY_BOX_HEAVY"/></require>
        <require comment="ty_box_info"><enum name="TY_BOX_WIDTH"/></require>
        <require><command name="tyOpenBox"/></require>
    </feature>
    <feature api="toy" name="TY_VERSION_2_0" number="2.0">
        <require><command name="tyGetBoxInfo"/></require>
    </feature>
    <extensions>
        <extension name="ty_acme_shake" revision="1.0.0" supported="toy">
            <require comment="ty_box_info"><enum name="TY_BOX_COLOUR_ACME"/></require>
            <require><command name="tyShakeACME"/></require>
        </extension>
    </extensions>
</registry>
