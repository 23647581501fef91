//! The names that someone may have meant.

const MOST_SUGGESTIONS: usize = 8;
/// One slip is allowed for each this many characters, and always one.
const CHARACTERS_PER_SLIP: usize = 6;
/// No name is this long, and the cost of comparing grows with the length.
const LONGEST_COMPARED: usize = 200;

/// The names that are the fewest slips of the keyboard away, and then the shortest that contain `wanted`.
pub fn near(wanted: &str, names: impl Iterator<Item = &'static str>) -> Vec<&'static str> {
    if wanted.is_empty() || wanted.len() > LONGEST_COMPARED {
        return Vec::new();
    }
    let wanted = wanted.to_lowercase();
    let most_slips = (wanted.len() / CHARACTERS_PER_SLIP).max(1);
    let mut ranked = Vec::new();
    for name in names {
        let lower = name.to_lowercase();
        // People leave out the prefix of a C name and the owner of a Rust one.
        let bare = lower.rsplit("::").next().unwrap_or(&lower).trim_start_matches("cl_");
        let slips = strsim::osa_distance(&wanted, &lower).min(strsim::osa_distance(&wanted, bare));
        if slips <= most_slips || lower.contains(&wanted) {
            ranked.push((slips.min(most_slips + 1), name.contains("::"), name.len(), name));
        }
    }
    ranked.sort_unstable();
    ranked.dedup();
    ranked.into_iter().map(|(.., name)| name).take(MOST_SUGGESTIONS).collect()
}
