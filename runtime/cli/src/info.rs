//! `clspec info`.

use std::fmt::{self, Formatter};

use anyhow::{Result, bail};
use clap::Args;
use clspec::api::info::{InfoGroup, Value};
use clspec::api::{DeviceInfo, GetDeviceInfo, GetPlatformInfo, InfoSource, PlatformInfo};
use clspec::{Context, Device, ErrorCode, ImageFormat, MemFlags, MemObjectType, Platform, Version};
use serde_json::{Map, json};

use crate::choice::fit;
use crate::terminal::note;

#[derive(Args)]
pub struct Options {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Show only the platforms whose name or version contains this; `clspec` is the embedded driver
    #[arg(long, value_name = "NAME")]
    platform: Option<String>,
}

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

struct FormatList {
    image_type: MemObjectType,
    access: MemFlags,
    formats: Vec<ImageFormat>,
}

struct DeviceReport {
    answers: Answers,
    formats: Vec<FormatList>,
}

struct PlatformReport {
    /// Its place among all platforms, whether or not they are shown.
    number: usize,
    answers: Answers,
    devices: Vec<DeviceReport>,
}

pub fn run(options: &Options) -> Result<String> {
    if let Some(reason) = Platform::why_none_installed() {
        note(&format!("No driver is installed: {reason}"));
    }
    let all = Platform::all();
    let is_wanted = |platform: &Platform| {
        let names = [platform.name(), platform.version()].map(Result::unwrap_or_default);
        fit(options.platform.as_deref(), &[&names[0], &names[1]]).is_some()
    };
    let wanted = all.iter().enumerate().filter(|(_, platform)| is_wanted(platform));
    let platforms: Vec<_> =
        wanted.map(|(number, platform)| ask_platform(number, platform)).collect();
    if let (Some(name), []) = (&options.platform, &platforms[..]) {
        let names = all.iter().map(|platform| {
            format!("\n  {}", escape_controls(&platform.name().unwrap_or_default()))
        });
        bail!("no platform matches {name:?}; there are:{}", names.collect::<String>());
    }
    Ok(if options.json {
        format!(
            "{:#}\n",
            json!({ "format": FORMAT, "platforms": Vec::from_iter(platforms.iter().map(platform_json)) })
        )
    } else {
        fmt::from_fn(|f| write_text(&platforms, f)).to_string()
    })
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

fn ask_platform(number: usize, platform: &Platform) -> PlatformReport {
    let mut answers = ask::<PlatformInfo>(platform);
    let devices =
        platform.devices().inspect_err(|error| answers.errors.push(("devices", error.to_string())));
    PlatformReport {
        number,
        devices: devices.unwrap_or_default().iter().map(ask_device).collect(),
        answers,
    }
}

fn ask_device(device: &Device) -> DeviceReport {
    let mut report = DeviceReport { answers: ask::<DeviceInfo>(device), formats: Vec::new() };
    if device.image_support().unwrap_or(false)
        && let Err(error) = list_formats(device, &mut report.formats)
    {
        report.answers.errors.push(("image formats", error.to_string()));
    }
    report
}

/// Adds to `lists` until a query fails, so that what was answered before it is still shown.
fn list_formats(device: &Device, lists: &mut Vec<FormatList>) -> clspec::Result<()> {
    let context = Context::new(device)?;
    let mut accesses = vec![MemFlags::READ_ONLY, MemFlags::WRITE_ONLY];
    if device.max_read_write_image_args().is_ok_and(|count| count > 0) {
        accesses.push(MemFlags::KERNEL_READ_AND_WRITE);
    }
    let exists = |image_type: &MemObjectType| {
        device.api_version() >= Version::new(1, 2, 0)
            || matches!(*image_type, MemObjectType::IMAGE2D | MemObjectType::IMAGE3D)
    };
    for image_type in IMAGE_TYPES.into_iter().filter(exists) {
        for &access in &accesses {
            lists.push(FormatList {
                image_type,
                access,
                formats: context.image_formats(image_type, access)?,
            });
        }
    }
    Ok(())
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

/// What a platform and a device both have. `name_query` is the query that gives its name.
fn answers_json(answers: &Answers, name_query: &str) -> serde_json::Value {
    let properties: Map<_, _> =
        answers.values.iter().map(|(name, value)| (name.to_string(), json_value(value))).collect();
    let errors: Map<_, _> =
        answers.errors.iter().map(|(name, error)| (name.to_string(), json!(error))).collect();
    json!({ "name": properties.get(name_query), "properties": properties, "errors": errors })
}

fn platform_json(platform: &PlatformReport) -> serde_json::Value {
    let mut object = answers_json(&platform.answers, "CL_PLATFORM_NAME");
    object["devices"] = platform.devices.iter().map(device_json).collect();
    object
}

fn device_json(device: &DeviceReport) -> serde_json::Value {
    let list_json = |list: &FormatList| {
        let formats: Vec<_> = list.formats.iter().map(ToString::to_string).collect();
        json!({ "type": list.image_type.to_string(), "access": list.access.to_string(), "formats": formats })
    };
    let mut object = answers_json(&device.answers, "CL_DEVICE_NAME");
    object["image_formats"] = device.formats.iter().map(list_json).collect();
    object
}

fn write_text(platforms: &[PlatformReport], f: &mut Formatter<'_>) -> fmt::Result {
    for PlatformReport { number, answers, devices } in platforms {
        writeln!(f, "Platform {number}")?;
        write_answers(answers, f)?;
        for (index, device) in devices.iter().enumerate() {
            writeln!(f, "\nDevice {index} of platform {number}")?;
            write_answers(&device.answers, f)?;
            write_formats(&device.formats, f)?;
        }
        writeln!(f)?;
    }
    Ok(())
}

/// A driver's text must not steer the terminal.
fn escape_controls(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() })
        .collect()
}

fn write_answers(answers: &Answers, f: &mut Formatter<'_>) -> fmt::Result {
    let mut write_line = |name: &str, text: String| {
        let line = format!("  {name:<52} {}", escape_controls(&text));
        writeln!(f, "{}", line.trim_end())
    };
    for (name, value) in &answers.values {
        match value {
            Value::List(records) if matches!(records.first(), Some(Value::Record(_))) => {
                for (at, record) in records.iter().enumerate() {
                    write_line(if at == 0 { name } else { "" }, record.to_string())?;
                }
            }
            _ => write_line(name, value.to_string())?,
        }
    }
    for (name, error) in &answers.errors {
        write_line(name, format!("error: {error}"))?;
    }
    Ok(())
}

/// A table with a row for each format and a column for each image type.
fn write_formats(lists: &[FormatList], f: &mut Formatter<'_>) -> fmt::Result {
    let mut formats: Vec<_> = lists.iter().flat_map(|list| &list.formats).collect();
    formats.sort_by_key(|format| (format.order.0, format.channel_type.0));
    formats.dedup();
    if formats.is_empty() {
        return Ok(());
    }
    writeln!(f, "\n  Image formats that a kernel can read (r), write (w), or both at once (+)")?;
    let mut write_row = |title: String, cell: &dyn Fn(&[FormatList]) -> String| {
        let columns = lists.chunk_by(|a, b| a.image_type == b.image_type);
        let cells: String = columns.map(|column| format!(" {:<10}", cell(column))).collect();
        writeln!(f, "  {title:<40}{}", cells.trim_end())
    };
    write_row(String::new(), &|column| {
        column[0].image_type.to_string().replace("CL_MEM_OBJECT_IMAGE", "")
    })?;
    for format in formats {
        let mark = |(list, mark): (&FormatList, char)| {
            if list.formats.contains(format) { mark } else { '-' }
        };
        write_row(format.to_string(), &|column| {
            column.iter().zip(['r', 'w', '+']).map(mark).collect()
        })?;
    }
    Ok(())
}
