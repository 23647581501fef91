//! The options of `clBuildProgram` and `clCompileProgram`.

use clspec_api::Version;

/// What becomes of warnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Warnings {
    Show,
    Hide,
    AsErrors,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MacroOption {
    Define { name: String, value: String },
    Undefine(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Options {
    pub version: Version,
    pub macros: Vec<MacroOption>,
    pub include_folders: Vec<String>,
    pub warnings: Warnings,
    pub single_precision_constants: bool,
    pub denormals_are_zero: bool,
    pub fast_relaxed_math: bool,
    pub uniform_groups: bool,
}

/// Options that permit a shortcut which is never taken, that ask for what is always done, or that change no result.
const WITHOUT_EFFECT: &[&str] = &[
    "-cl-finite-math-only",
    "-cl-fp32-correctly-rounded-divide-sqrt",
    "-cl-kernel-arg-info",
    "-cl-mad-enable",
    "-cl-no-signed-zeros",
    "-cl-no-subgroup-ifp",
    "-cl-opt-disable",
    "-cl-strict-aliasing",
    "-cl-unsafe-math-optimizations",
    "-g",
    "-O",
    "-O0",
    "-O1",
    "-O2",
    "-O3",
    "-Os",
];

impl Options {
    /// Reads an options string. The error says which option is wrong.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut options = Self {
            version: Version::new(1, 2, 0),
            macros: Vec::new(),
            include_folders: Vec::new(),
            warnings: Warnings::Show,
            single_precision_constants: false,
            denormals_are_zero: false,
            fast_relaxed_math: false,
            uniform_groups: false,
        };
        let mut words = split(text)?.into_iter();
        while let Some(word) = words.next() {
            match word.split_at_checked(2) {
                Some((flag @ ("-D" | "-U" | "-I"), attached)) => {
                    let operand =
                        if attached.is_empty() { words.next() } else { Some(attached.to_owned()) };
                    options.set_operand(
                        flag,
                        operand.ok_or(format!("the option '{flag}' needs an operand"))?,
                    )?;
                }
                _ => options.set_flag(&word)?,
            }
        }
        Ok(options)
    }

    fn set_operand(&mut self, flag: &str, operand: String) -> Result<(), String> {
        match flag {
            "-I" => self.include_folders.push(operand),
            _ if !operand.starts_with(|first: char| first.is_alphabetic() || first == '_') => {
                return Err(format!(
                    "the option '{flag}' needs the name of a macro, not '{operand}'"
                ));
            }
            "-U" => self.macros.push(MacroOption::Undefine(operand)),
            _ => {
                let (name, value) = operand.split_once('=').unwrap_or((&operand, "1"));
                self.macros.push(MacroOption::Define { name: name.into(), value: value.into() });
            }
        }
        Ok(())
    }

    fn set_flag(&mut self, flag: &str) -> Result<(), String> {
        match flag {
            "-w" => self.warnings = Warnings::Hide,
            "-Werror" if self.warnings == Warnings::Hide => {}
            "-Werror" => self.warnings = Warnings::AsErrors,
            "-cl-single-precision-constant" => self.single_precision_constants = true,
            "-cl-denorms-are-zero" => self.denormals_are_zero = true,
            "-cl-fast-relaxed-math" => self.fast_relaxed_math = true,
            "-cl-uniform-work-group-size" => self.uniform_groups = true,
            // clang only warns about a kind of warning that it does not know.
            _ if WITHOUT_EFFECT.contains(&flag) || flag.starts_with("-W") => {}
            _ => {
                let name =
                    flag.strip_prefix("-cl-std=").ok_or(format!("unknown option '{flag}'"))?;
                self.version = match name.to_ascii_uppercase().as_str() {
                    "CL1.0" => Version::new(1, 0, 0),
                    "CL1.1" => Version::new(1, 1, 0),
                    "CL1.2" => Version::new(1, 2, 0),
                    "CL2.0" => Version::new(2, 0, 0),
                    "CL3.0" => Version::new(3, 0, 0),
                    _ => {
                        return Err(format!(
                            "'{flag}' names none of CL1.0, CL1.1, CL1.2, CL2.0 and CL3.0"
                        ));
                    }
                };
            }
        }
        Ok(())
    }
}

/// Splits at spaces that are outside quotes.
///
/// A shell's rules would not do: a backslash in a Windows path must stay, and so must the quotes of `-DC='x'`.
fn split(text: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let starts_operand = matches!(word.as_deref(), None | Some("-I" | "-D"));
        match character {
            _ if open_quote == Some(character) => open_quote = None,
            '"' | '\'' if open_quote.is_none() && (character == '"' || starts_operand) => {
                open_quote = Some(character);
                word.get_or_insert_default();
            }
            '\\' => {
                let escaped = characters.next_if(|next| matches!(next, '"' | ' '));
                word.get_or_insert_default().push(escaped.unwrap_or(character));
            }
            _ if character.is_whitespace() && open_quote.is_none() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    match open_quote {
        Some(quote) => Err(format!("the options have an opening {quote} but no closing one")),
        None => Ok(words.into_iter().chain(word).collect()),
    }
}
