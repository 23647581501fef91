//! The swizzles that have names. Each belongs to the trait of the narrowest vector that has all its lanes.

use crate::Files;

const HEADER: &str = "\
//! The swizzles that have names.

use crate::types::implement::swizzle;
use crate::types::{Halves, Indices, Operand};
";

/// The two sets of letters for the first four lanes.
const LETTERS: [[char; 4]; 2] = [['x', 'y', 'z', 'w'], ['r', 'g', 'b', 'a']];

pub(super) fn emit(files: &mut Files) {
    let mut text = HEADER.to_owned();
    let (mut parent, mut first_new_lane) = ("Halves".to_owned(), 0);
    for width in [2, 3, 4, 8, 16] {
        text += &format!("\n/// The swizzles of a vector with at least {width} lanes.\n");
        text += &format!("pub trait Swizzle{width}: {parent} {{\n");
        for lane in first_new_lane..width {
            text += &line(&format!("s{lane:x}"), &[lane]);
        }
        let is_new = |lanes: &Vec<usize>| lanes.iter().any(|&lane| lane >= first_new_lane);
        for lanes in sequences(width.min(LETTERS[0].len())).into_iter().filter(is_new) {
            for letters in LETTERS {
                text += &line(&lanes.iter().map(|&lane| letters[lane]).collect::<String>(), &lanes);
            }
        }
        text += "}\n";
        (parent, first_new_lane) = (format!("Swizzle{width}"), width);
    }
    files.laid_out_rust("swizzles.rs", &text);
}

/// Every list of one to four of the first `width` lanes.
fn sequences(width: usize) -> Vec<Vec<usize>> {
    let (mut all, mut longest) = (Vec::new(), vec![Vec::new()]);
    for _ in LETTERS[0] {
        let extend = |start: &Vec<usize>| {
            (0..width).map(|lane| [&start[..], &[lane]].concat()).collect::<Vec<_>>()
        };
        longest = longest.iter().flat_map(extend).collect();
        all.extend(longest.clone());
    }
    all
}

fn line(name: &str, lanes: &[usize]) -> String {
    let repeats = (1..lanes.len()).any(|index| lanes[..index].contains(&lanes[index]));
    let setter = if repeats { String::new() } else { format!(", set_{name}") };
    format!("    swizzle!({name}{setter}: {lanes:?} of {});\n", lanes.len())
}
