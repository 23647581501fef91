//! Short ways to refuse a call with an error code and a reason.

/// A [`Refusal`](clspec_api::driver::Refusal) from an error code's name, or `code = value`, and a format string.
macro_rules! refusal {
    ($name:ident, $($reason:tt)+) => { refusal!(code = clspec_api::ErrorCode::$name, $($reason)+) };
    (code = $code:expr, $($reason:tt)+) => { clspec_api::driver::Refusal::new($code, format!($($reason)+)) };
}

/// Returns a refusal.
macro_rules! refuse {
    ($($refusal:tt)+) => { return Err(refusal!($($refusal)+)) };
}

/// Returns a refusal unless the rule holds.
macro_rules! ensure {
    ($rule:expr, $($refusal:tt)+) => {
        if !$rule {
            refuse!($($refusal)+);
        }
    };
}
