//! What the HTML report shows of each failure, and of a partial run.

use anyhow::{Context, Result, ensure};
use clspec_conform::{Filter, Report};
use clspec_tests::tests;
use libtest_mimic::Trial;
use regex::Regex;

use crate::workers::{only_device, workers};

pub fn tests() -> Vec<Trial> {
    tests![a_cell_leads_to_its_own_failure_and_a_command_for_it, only_a_partial_run_says_that_it_is]
}

/// Both formats fail for the same cause.
const FILTER: &str = "image/clEnqueueReadImage/image2d_t/CL_{R,RG}/CL_FLOAT/pitches";

fn report() -> Result<Report> {
    let mut suite = only_device(workers("row_pitch_ignored"))?;
    suite.select(&Filter::new([FILTER])?)?;
    Ok(suite.run(|_| {}))
}

/// The page with its text as a browser shows it.
fn page_of(report: &Report) -> String {
    report.to_html().replace("&#39;", "'").replace("&#x27;", "'").replace("&#x2F;", "/")
}

fn a_cell_leads_to_its_own_failure_and_a_command_for_it() -> Result<()> {
    let page = page_of(&report()?);
    for format in ["CL_R/CL_FLOAT", "CL_RG/CL_FLOAT"] {
        let cell = Regex::new(&format!(r##"<th>{format}<td[^>]*><a href="#(case-\d+)""##))?;
        let anchor = &cell.captures(&page).context("the cell has no link")?[1];
        let (_, target) =
            page.split_once(&format!(r#"<dl id="{anchor}">"#)).context("the link leads nowhere")?;
        let (failure, _) = target.split_once("</dl>").context("the failure has no end")?;
        let case = format!("image/clEnqueueReadImage/image2d_t/{format}/pitches");
        let command = format!(
            "clspec conform --platform clspec --device 'clspec embedded CPU' --exact {case}<"
        );
        ensure!(
            failure.contains(&format!("a {format} image2d_t")) && failure.contains(&command),
            "{failure}"
        );
    }
    Ok(())
}

fn only_a_partial_run_says_that_it_is() -> Result<()> {
    let report = Report::from_json(&report()?.to_json())?;
    for text in [page_of(&report), report.summary()] {
        ensure!(text.contains("A partial run: 2 of") && text.contains(FILTER), "{text}");
    }
    let whole =
        Report::from_json(&Regex::new(r#""left_out": \d+,"#)?.replace(&report.to_json(), ""))?;
    ensure!(!page_of(&whole).contains("A partial run"));
    Ok(())
}
