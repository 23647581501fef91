//! Joining texts into one source, so that a build log has each text's own name and line numbers.

/// What NVIDIA's compiler calls the whole source. Its log takes no notice of `#line`.
const WHOLE: &str = "<kernel>:";

/// The name of each text, and how many lines of the whole come before it.
#[derive(Default)]
pub(super) struct Lines(Vec<(String, usize)>);

/// The texts as one, each after a directive that names it and counts its lines from 1.
pub(super) fn join(files: &[(&str, &str)]) -> (String, Lines) {
    let (mut whole, mut lines, mut before) = (String::new(), Lines::default(), 0);
    for (name, text) in files {
        // `?` could start a trigraph.
        let name = name.replace(['\\', '"', '?'], "_").replace(char::is_control, " ");
        // The empty line keeps a last backslash from joining the next file's directive.
        let part = format!("#line 1 \"{name}\"\n{}\n\n", without_bom(text));
        lines.0.push((name, before + 1));
        before += part.matches(['\n', '\r']).count() - part.matches("\r\n").count();
        whole += &part;
    }
    (whole, lines)
}

pub(super) fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

impl Lines {
    /// Turns each place in `log` that counts lines in the whole into a place in one of the texts.
    pub fn restore(&self, log: &str) -> String {
        let mut pieces = log.split(WHOLE);
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |restored, piece| {
            restored + &self.place(piece).unwrap_or_else(|| format!("{WHOLE}{piece}"))
        })
    }

    fn place(&self, piece: &str) -> Option<String> {
        let (line, rest) = piece.split_once(':')?;
        let line: usize = line.parse().ok()?;
        let (name, before) = self.0.iter().rfind(|(_, before)| *before < line)?;
        Some(format!("{name}:{}:{rest}", line - before))
    }
}
