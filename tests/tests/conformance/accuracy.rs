//! A builtin that is made wrong by one ulp past its bound is caught, and one that stays inside it is not.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clspec_api::sys::{cl_context, cl_icd_dispatch, cl_int, cl_program};
use clspec_conform::{Filter, Outcome, Suite};
use clspec_tests::outside::{self, Missing};
use libtest_mimic::Trial;

use crate::drivers;
use crate::workers::{only_device, workers};

/// Starts the name of a worker whose builtins are replaced. The rest names the driver.
pub const PREFIX: &str = "inaccurate_";

/// Each replacement moves a correctly rounded result by whole ulp, which gives an error within half an ulp of that.
///
/// The bound of `log2` and `log10` is 3 ulp, and the square root of a `double` is correctly rounded.
const REPLACEMENTS: &str = "
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
float moved(double exact, int ulp) {
    float nearest = (float)exact;
    return isnormal(nearest) ? as_float(as_int(nearest) + ulp) : nearest;
}
float moved_log2(float x) { return moved(log2((double)x), 4); }
float moved_log10(float x) { return moved(log10((double)x), 2); }
double moved_sqrt(double x) { return isnormal(sqrt(x)) ? as_double(as_long(sqrt(x)) + 1) : sqrt(x); }
";
/// The overloads that are replaced, and what is said of each that must fail.
const VERDICTS: [(&str, &str, Option<&str>); 3] = [
    ("log2", "float", Some("within 3 ulp")),
    ("log10", "float", None),
    ("sqrt", "double", Some("correctly rounded")),
];

static REAL: OnceLock<&'static cl_icd_dispatch> = OnceLock::new();

/// The driver's table, which compiles the replacements in place of the builtins.
pub fn table_with_replacements(real: &'static cl_icd_dispatch) -> &'static cl_icd_dispatch {
    let mut table = **REAL.get_or_init(|| real);
    table.clCreateProgramWithSource = Some(create_program);
    Box::leak(Box::new(table))
}

unsafe extern "system" fn create_program(
    context: cl_context,
    _count: u32,
    strings: *mut *const c_char,
    _lengths: *const usize,
    status: *mut cl_int,
) -> cl_program {
    // SAFETY: the safe API, through which the suite compiles, passes one string that ends in a NUL.
    let mut source = unsafe { CStr::from_ptr(*strings) }.to_string_lossy().into_owned();
    for (name, ty, _) in VERDICTS {
        source = source.replace(
            &format!(" {name}(((global {ty}*)"),
            &format!(" moved_{name}(((global {ty}*)"),
        );
    }
    let source = CString::new(format!("{REPLACEMENTS}{source}")).unwrap_or_default();
    let mut strings = [source.as_ptr()];
    // SAFETY: the context and `status` are the caller's, and the one string ends in a NUL.
    unsafe {
        REAL.wait().clCreateProgramWithSource(
            context,
            1,
            strings.as_mut_ptr(),
            std::ptr::null(),
            status,
        )
    }
}

pub fn tests() -> Vec<Trial> {
    let timeout = Duration::from_secs(60);
    let on_embedded = move || judge(only_device(workers("inaccurate_embedded").timeout(timeout))?);
    let on_pocl = move || {
        let target = drivers::required()?.target().clone();
        judge(Suite::open(workers("inaccurate_installed").timeout(timeout), target)?)
    };
    vec![outside::test("accuracy::embedded", on_embedded), outside::test("accuracy::pocl", on_pocl)]
}

fn judge(mut suite: Suite) -> Result<()> {
    let names = VERDICTS.map(|(name, ty, _)| format!("result/{name}/{ty}"));
    suite.select(&Filter::exact(&names))?;
    let report = suite.run(|_| {});
    for (name, (.., bound)) in names.iter().zip(VERDICTS) {
        let result = report
            .results
            .iter()
            .find(|result| result.name == *name)
            .context("a case did not run")?;
        if result.message == "needs an OpenCL C compiler" {
            return Err(Missing("a driver with a compiler".into()).into());
        }
        let is_right = match (bound, &result.failure) {
            (Some(bound), Some(failure)) => {
                failure.expected.contains(bound) && failure.actual.contains(" ulp")
            }
            (bound, _) => bound.is_none() && result.outcome == Outcome::Pass,
        };
        ensure!(is_right, "{name}: {:?} {}", result.outcome, result.message);
    }
    Ok(())
}
