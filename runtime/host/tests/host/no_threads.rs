//! Callbacks and futures in a process that cannot start a thread.

use std::process::Command;
use std::sync::Arc;
use std::task::{self, Poll, Waker};

use clspec::Result;
use clspec::prelude::*;

const NAME: &str = "no_threads::a_refused_callback_is_dropped_and_a_future_fails";
/// No thread can have a stack of this size.
const HUGE_STACK: &str = "1152921504606846976";

#[test]
#[cfg(target_pointer_width = "64")]
fn a_refused_callback_is_dropped_and_a_future_fails() -> Result<()> {
    if std::env::var("RUST_MIN_STACK").as_deref() != Ok(HUGE_STACK) {
        // With one test thread, the harness runs the test on its main thread.
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args([NAME, "--exact", "--test-threads=1"]).env("RUST_MIN_STACK", HUGE_STACK);
        let output = child.output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
        return Ok(());
    }
    let (gate, captured) = (UserEvent::new(&Context::new(&Device::embedded()?)?)?, Arc::new(()));
    let held = captured.clone();
    let error = gate.on_complete(move |_| drop(held)).unwrap_err();
    assert!(error.to_string().contains("no thread could be started"), "{error}");
    assert_eq!(Arc::strong_count(&captured), 1, "the callback is gone, and so can never run");

    // A second poll must not take the failed first one for a watch that will wake it.
    let mut future = std::pin::pin!(Event::clone(&gate));
    for _ in 0..2 {
        let polled = future.as_mut().poll(&mut task::Context::from_waker(Waker::noop()));
        assert!(matches!(polled, Poll::Ready(Err(_))));
    }
    Ok(())
}
