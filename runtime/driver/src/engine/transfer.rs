//! The tasks that move bytes: copies, fills, and exchanges with OpenGL.

use clspec_api::driver::Result;

use super::context::Context;
use super::task::Task;
use crate::gl::Source;
use crate::object::Ref;
use crate::raw::{Turn, Use, Window};

/// Moving this many bytes takes about as long as waking a thread.
const BRIEF_BYTES: usize = 16 << 10;

/// Copies between two windows of one size, of which one may be the host's.
pub(crate) struct CopyTask {
    pub source: Window,
    pub target: Window,
}

impl Task for CopyTask {
    fn uses(&self) -> Vec<Use> {
        vec![Use::read(&self.source), Use::write(&self.target)]
    }

    fn is_brief(&self) -> bool {
        self.target.rect().len() <= BRIEF_BYTES
    }

    fn run(&mut self, turn: &mut Turn<'_>) -> Result<()> {
        turn.copy(&self.source, &self.target)
    }
}

pub(crate) struct FillTask {
    pub target: Window,
    pub pattern: Vec<u8>,
}

impl Task for FillTask {
    fn uses(&self) -> Vec<Use> {
        vec![Use::write(&self.target)]
    }

    fn is_brief(&self) -> bool {
        self.target.rect().len() <= BRIEF_BYTES
    }

    fn run(&mut self, turn: &mut Turn<'_>) -> Result<()> {
        turn.fill(&self.target, &self.pattern)
    }
}

/// Copies whole objects from OpenGL or, if `upload`, back to it.
pub(crate) struct ExchangeTask {
    pub context: Ref<Context>,
    pub objects: Vec<(Source, Window)>,
    pub upload: bool,
}

impl Task for ExchangeTask {
    fn uses(&self) -> Vec<Use> {
        self.objects.iter().map(|(_, window)| Use::write(window)).collect()
    }

    fn run(&mut self, turn: &mut Turn<'_>) -> Result<()> {
        let session = self.context.gl_session()?;
        for (source, window) in &self.objects {
            let ([], bytes) = turn.lend([], window);
            session.transfer(*source, bytes, self.upload)?;
        }
        Ok(())
    }
}
