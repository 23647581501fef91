//! `clspec info`.

use std::fmt::{self, Formatter};

use clspec::api::info::{InfoGroup, Value};
use clspec::api::{DeviceInfo, GetDeviceInfo, InfoSource, PlatformInfo};
use clspec::{Context, Device, ErrorCode, ImageFormat, MemFlags, MemObjectType, Platform, Version};
use serde_json::{Map, json};

const FORMAT: u32 = 1;

const IMAGE_TYPES: [MemObjectType; 6] = [
    MemObjectType::IMAGE1D,
    MemObjectType::IMAGE1D_BUFFER,
    MemObjectType::IMAGE1D_ARRAY,
    MemObjectType::IMAGE2D,
    MemObjectType::IMAGE2D_ARRAY,
    MemObjectType::IMAGE3D,
];

/// What a platform or a device answers, and what it answers wrongly.
#[derive(Default)]
struct Answers {
    values: Vec<(&'static str, Value)>,
    errors: Vec<(&'static str, String)>,
}

struct DeviceReport {
    answers: Answers,
    formats: Vec<(MemObjectType, MemFlags, Vec<ImageFormat>)>,
}

struct PlatformReport {
    answers: Answers,
    devices: Vec<DeviceReport>,
}

pub fn run(json: bool) -> String {
    let platforms: Vec<_> = Platform::all().iter().map(ask_platform).collect();
    if let Some(reason) = Platform::why_none_installed() {
        crate::note(&format!("No driver is installed: {reason}"));
    }
    if json {
        format!("{:#}\n", to_json(&platforms))
    } else {
        fmt::from_fn(|f| write_text(&platforms, f)).to_string()
    }
}

fn ask<G: InfoGroup>(source: &impl InfoSource<G, Error = clspec::Error>) -> Answers {
    let mut answers = Answers::default();
    // A renamed query keeps each of its core names, so that scripts go on finding it.
    let queries = G::QUERIES.chunk_by(|a, b| a.name == b.name).flat_map(|aliases| {
        std::iter::once(&aliases[0])
            .chain(aliases[1..].iter().filter(|alias| alias.since.is_some()))
    });
    for query in queries {
        match query.get(source) {
            Ok(value) => answers.values.push((query.c_name, value)),
            // The driver does not know the query, as opposed to giving an answer of the wrong size.
            Err(error)
                if error.code() == ErrorCode::INVALID_VALUE
                    && query.name.bytes(source).is_err() => {}
            Err(error) => answers.errors.push((query.c_name, error.to_string())),
        }
    }
    answers
}

fn ask_platform(platform: &Platform) -> PlatformReport {
    let mut answers = ask::<PlatformInfo>(platform);
    let devices =
        platform.devices().inspect_err(|error| answers.errors.push(("devices", error.to_string())));
    PlatformReport {
        devices: devices.unwrap_or_default().iter().map(ask_device).collect(),
        answers,
    }
}

fn ask_device(device: &Device) -> DeviceReport {
    let (mut answers, mut formats) = (ask::<DeviceInfo>(device), Vec::new());
    let mut list_formats = || -> clspec::Result<()> {
        let context = Context::new(device)?;
        let mut accesses = vec![MemFlags::READ_ONLY, MemFlags::WRITE_ONLY];
        accesses.extend(
            device
                .max_read_write_image_args()
                .is_ok_and(|count| count > 0)
                .then_some(MemFlags::KERNEL_READ_AND_WRITE),
        );
        let exists = |kind: &MemObjectType| {
            device.api_version() >= Version::new(1, 2, 0)
                || matches!(*kind, MemObjectType::IMAGE2D | MemObjectType::IMAGE3D)
        };
        for image_type in IMAGE_TYPES.into_iter().filter(exists) {
            for &access in &accesses {
                formats.push((image_type, access, context.image_formats(image_type, access)?));
            }
        }
        Ok(())
    };
    if device.image_support().unwrap_or(false)
        && let Err(error) = list_formats()
    {
        answers.errors.push(("image formats", error.to_string()));
    }
    DeviceReport { answers, formats }
}

fn json_value(value: &Value) -> serde_json::Value {
    match value {
        Value::Bool(value) => json!(value),
        Value::Unsigned(value) => json!(value),
        Value::Signed(value) => json!(value),
        Value::Float(value) => json!(value),
        Value::List(items) => items.iter().map(json_value).collect(),
        Value::Record(members) => {
            members.iter().map(|(name, value)| (*name, json_value(value))).collect()
        }
        other => json!(other.to_string()),
    }
}

fn to_json(platforms: &[PlatformReport]) -> serde_json::Value {
    let object = |answers: &Answers,
                  name_query: &str,
                  (key, rest): (&str, Vec<serde_json::Value>)| {
        let properties: Map<_, _> = answers
            .values
            .iter()
            .map(|(name, value)| (name.to_string(), json_value(value)))
            .collect();
        let errors: Map<_, _> =
            answers.errors.iter().map(|(name, error)| (name.to_string(), json!(error))).collect();
        json!({ "name": properties.get(name_query), "properties": properties, "errors": errors, key: rest })
    };
    let device = |device: &DeviceReport| {
        let lists = device.formats.iter().map(|(image_type, access, formats)| {
            let formats: Vec<_> = formats.iter().map(ToString::to_string).collect();
            json!({ "type": image_type.to_string(), "access": access.to_string(), "formats": formats })
        });
        object(&device.answers, "CL_DEVICE_NAME", ("image_formats", lists.collect()))
    };
    let platform = |platform: &PlatformReport| {
        object(
            &platform.answers,
            "CL_PLATFORM_NAME",
            ("devices", platform.devices.iter().map(device).collect()),
        )
    };
    json!({ "format": FORMAT, "platforms": platforms.iter().map(platform).collect::<Vec<_>>() })
}

fn write_text(platforms: &[PlatformReport], f: &mut Formatter<'_>) -> fmt::Result {
    for (number, platform) in platforms.iter().enumerate() {
        writeln!(f, "Platform {number}")?;
        write_answers(&platform.answers, f)?;
        for (index, device) in platform.devices.iter().enumerate() {
            writeln!(f, "\nDevice {index} of platform {number}")?;
            write_answers(&device.answers, f)?;
            write_formats(device, f)?;
        }
        writeln!(f)?;
    }
    Ok(())
}

fn write_answers(answers: &Answers, f: &mut Formatter<'_>) -> fmt::Result {
    let mut line = |name: &str, text: String| {
        // A driver's text must not steer the terminal.
        let text: String = text
            .chars()
            .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() })
            .collect();
        writeln!(f, "{}", format!("  {name:<52} {text}").trim_end())
    };
    for (name, value) in &answers.values {
        match value {
            Value::List(items) if matches!(items.first(), Some(Value::Record(_))) => {
                items.iter().enumerate().try_for_each(|(at, item)| {
                    line(if at == 0 { name } else { "" }, item.to_string())
                })?;
            }
            _ => line(name, value.to_string())?,
        }
    }
    answers.errors.iter().try_for_each(|(name, error)| line(name, format!("error: {error}")))
}

fn write_formats(device: &DeviceReport, f: &mut Formatter<'_>) -> fmt::Result {
    let mut formats: Vec<_> = device.formats.iter().flat_map(|(.., formats)| formats).collect();
    formats.sort_by_key(|format| (format.order.0, format.channel_type.0));
    formats.dedup();
    if formats.is_empty() {
        return Ok(());
    }
    let by_type = || device.formats.chunk_by(|a, b| a.0 == b.0);
    writeln!(f, "\n  Image formats that a kernel can read (r), write (w), or both at once (+)")?;
    let titles: String = by_type()
        .map(|lists| {
            format!(" {:<10}", lists[0].0.to_string().trim_start_matches("CL_MEM_OBJECT_IMAGE"))
        })
        .collect();
    writeln!(f, "  {:<40}{}", "", titles.trim_end())?;
    for format in formats {
        let marks = by_type().map(|lists| {
            let marks = lists
                .iter()
                .zip(['r', 'w', '+'])
                .map(|(list, mark)| if list.2.contains(format) { mark } else { '-' });
            format!(" {:<10}", marks.collect::<String>())
        });
        writeln!(f, "  {format:<40}{}", marks.collect::<String>().trim_end())?;
    }
    Ok(())
}
