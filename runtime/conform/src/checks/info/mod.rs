//! `info/GETTER/QUERY/...`: what the getters answer.

#[allow(unsafe_code)]
mod asking;
mod sizes;
mod values;

use crate::device::Device;
use crate::plan::Plan;

pub(super) fn plan(_: &Device, plan: &mut Plan) {
    let queries: Vec<_> = clspec_cases::queries().collect();
    for of_one_getter in queries.chunk_by(|a, b| a.getter == b.getter) {
        plan.start_group();
        for &query in of_one_getter {
            let path = format!("info/{}/{}", query.getter, query.name);
            sizes::plan(plan, &path, query);
            values::plan(plan, &path, query);
        }
    }
}
