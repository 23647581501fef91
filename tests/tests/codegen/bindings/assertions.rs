//! Turns generated Rust back into C conditions, so that the emitters are checked along with the model.

use std::path::Path;

use anyhow::Result;
use heck::ToShoutySnakeCase;
use quote::ToTokens;
use syn::{
    Attribute, Fields, File, ImplItem, Item, ItemConst, PathArguments, ReturnType, Type, Visibility,
};

/// What the conditions rely on.
pub const PRELUDE: &str = r#"
#include <stddef.h>
#include <stdint.h>
#define SAME __builtin_types_compatible_p
#define ALIKE(a, b) (sizeof(a) == sizeof(b) && ((a)-1 < 0) == ((b)-1 < 0) && (a)0.5 == (b)0.5)
/* Comparing floats makes no integer constant expression, but this form is folded. */
#define CHECK(condition) _Static_assert(__builtin_constant_p(condition) ? (condition) : 0, "");
#define U64 unsigned long long
#if defined(_WIN32) && defined(__i386__)
#define CONVENTION_system __attribute__((stdcall))
#else
#define CONVENTION_system
#endif
#define CONVENTION_C
"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Constant,
    Macro,
    Type,
    Struct,
    Vector,
    Function,
    Slot,
}

/// A condition that must hold in C if the headers have `name`.
pub struct Assertion {
    pub kind: Kind,
    pub name: String,
    pub condition: String,
}

/// The assertions about every item in a folder of generated code.
pub fn about(folder: &Path) -> Result<Vec<Assertion>> {
    let mut all = Vec::new();
    let has_c_twin = |entry: &walkdir::DirEntry| {
        !["ext", "extension.rs", "loading.rs"].map(Some).contains(&entry.file_name().to_str())
    };
    for entry in walkdir::WalkDir::new(folder).into_iter().filter_entry(has_c_twin) {
        let path = entry?.into_path();
        if path.is_file() {
            let file = syn::parse_file(&std::fs::read_to_string(path)?)?;
            file.items.iter().for_each(|item| add(item, &file, &mut all));
        }
    }
    Ok(all)
}

fn add(item: &Item, file: &File, all: &mut Vec<Assertion>) {
    let mut assert = |kind, name: &dyn ToString, condition| {
        all.push(Assertion { kind, name: name.to_string(), condition })
    };
    match item {
        Item::Const(item) if matches!(item.vis, Visibility::Public(_)) => {
            assert(Kind::Constant, &item.ident, same_value(item))
        }
        Item::Type(item) => match (&item.ident, &*item.ty) {
            (name, ty @ Type::BareFn(_)) => {
                assert(Kind::Function, name, format!("SAME(TYPE_OF_{name}, {})", c_type(ty)))
            }
            (name, Type::Ptr(pointer)) if text(&pointer.elem) != "c_void" => {
                assert(Kind::Type, name, format!("SAME({name}, struct {}*)", text(&pointer.elem)));
            }
            (name, ty) if scalar(&text(ty)).is_some() => {
                assert(Kind::Type, name, format!("ALIKE({name}, {})", c_type(ty)))
            }
            (name, ty) => assert(Kind::Type, name, format!("SAME({name}, {})", c_type(ty))),
        },
        Item::Struct(item)
            if item.fields.iter().any(|field| text(&field.ty).starts_with("Option<")) =>
        {
            for (index, slot) in item.fields.iter().flat_map(|field| &field.ident).enumerate() {
                assert(
                    Kind::Slot,
                    slot,
                    format!("offsetof({}, {slot}) == {index} * sizeof(void*)", item.ident),
                );
            }
        }
        Item::Struct(item) if matches!(item.fields, Fields::Named(_)) => {
            let name = &item.ident;
            // Rust asserts at compile time that these constants are its own layout.
            let stated = |constant: &str| layout_constant(file, constant);
            if let Some((size, align)) = stated("SIZE").zip(stated("ALIGN")) {
                assert(
                    Kind::Struct,
                    name,
                    format!("sizeof({name}) == {size} && _Alignof({name}) == {align}"),
                );
            } else if let Some(align) = argument(&item.attrs, "align(") {
                assert(
                    Kind::Vector,
                    name,
                    format!("sizeof({name}) == {align} && _Alignof({name}) == {align}"),
                );
            }
            for field in &item.fields {
                let member = text(&field.ident).trim_end_matches('_').to_owned();
                let same_type =
                    format!("SAME(__typeof__((({name}*)0)->{member}), {})", c_type(&field.ty));
                match stated(&format!("OFFSET_{}", member.to_shouty_snake_case())) {
                    Some(offset) => assert(
                        Kind::Struct,
                        name,
                        format!("offsetof({name}, {member}) == {offset} && {same_type}"),
                    ),
                    None => assert(Kind::Vector, name, same_type),
                }
            }
        }
        _ => {}
    }
}

fn same_value(item: &ItemConst) -> String {
    let name = &item.ident;
    let value = text(&item.expr).replace("1<<", "1ULL<<");
    let same = match value.split_once("::") {
        Some((_, "NAN")) => format!("__builtin_isnan({name})"),
        Some(_) => format!("{name} == __builtin_inf()"),
        None if value.contains('.') => format!("{name} == ({}){value}", c_type(&item.ty)),
        None => format!("{name} == ({value})"),
    };
    match argument(&item.attrs, "target_pointer_width=\"") {
        Some(bits) => format!("{same} || sizeof(void*) * 8 != {bits}"),
        None => same,
    }
}

/// The number that follows `prefix` in one of the attributes.
fn argument(attributes: &[Attribute], prefix: &str) -> Option<String> {
    let after = |attribute| {
        Some(
            text(attribute)
                .split_once(prefix)?
                .1
                .chars()
                .take_while(char::is_ascii_digit)
                .collect(),
        )
    };
    attributes.iter().find_map(after)
}

/// An associated constant of the one struct in a file, as a C expression.
fn layout_constant(file: &File, name: &str) -> Option<String> {
    let items = file
        .items
        .iter()
        .flat_map(|item| if let Item::Impl(block) = item { &block.items[..] } else { &[] });
    let value = items
        .filter_map(|item| if let ImplItem::Const(item) = item { Some(item) } else { None })
        .find(|item| item.ident == name)?;
    let to_c = [
        ("ifcfg!(target_pointer_width=\"64\"){", "sizeof(void*) == 8 ? "),
        ("ifalign_of::<u64>()==4{", "_Alignof(uint64_t) == 4 ? "),
        ("}else", " : "),
        ("{", ""),
        ("}", ""),
    ];
    Some(format!(
        "({})",
        to_c.iter().fold(text(&value.expr), |code, (rust, c)| code.replace(rust, c))
    ))
}

fn c_type(ty: &Type) -> String {
    match ty {
        Type::Ptr(pointer) => format!(
            "__typeof__({}) {}*",
            c_type(&pointer.elem),
            if pointer.mutability.is_some() { "" } else { "const" }
        ),
        Type::Array(array) => format!("__typeof__({})[{}]", c_type(&array.elem), text(&array.len)),
        Type::BareFn(function) => {
            let returns = if let ReturnType::Type(_, ty) = &function.output {
                c_type(ty)
            } else {
                "void".to_owned()
            };
            let params: Vec<_> = function.inputs.iter().map(|param| c_type(&param.ty)).collect();
            let params = if params.is_empty() { "void".to_owned() } else { params.join(", ") };
            let convention = text(&function.abi).replace("extern", "CONVENTION_").replace('"', "");
            format!("__typeof__({returns}) ({convention} *)({params})")
        }
        Type::Path(path) => match &path.path.segments[0].arguments {
            // An optional function is a nullable pointer.
            PathArguments::AngleBracketed(option) => {
                c_type(&syn::parse2(option.args[0].to_token_stream()).expect("a type"))
            }
            _ => scalar(&text(ty)).map_or_else(|| text(ty), str::to_owned),
        },
        other => panic!("the bindings hold the type {}", text(other)),
    }
}

fn scalar(rust: &str) -> Option<&'static str> {
    Some(match rust {
        "c_void" => "void",
        "c_char" => "char",
        "i8" => "int8_t",
        "u8" => "uint8_t",
        "i16" => "int16_t",
        "u16" => "uint16_t",
        "i32" => "int32_t",
        "u32" => "uint32_t",
        "i64" => "int64_t",
        "u64" => "U64",
        "isize" => "intptr_t",
        "usize" => "size_t",
        "f32" => "float",
        "f64" => "double",
        _ => return None,
    })
}

fn text(code: &impl ToTokens) -> String {
    code.to_token_stream().to_string().replace(' ', "")
}
