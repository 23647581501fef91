//! Sharing with OpenGL, by copying: acquire reads the OpenGL object, and release writes it.
//!
//! Each sharing context has a thread with an OpenGL context of its own in the application's share group, so the
//! application's bindings and current context are never touched.

mod api;
mod egl;
mod formats;
mod objects;

use std::sync::mpsc;
use std::thread::JoinHandle;

use clspec_api::driver::Result;

pub(crate) use egl::{ShareGroup, finish_current};
pub(crate) use objects::{Found, Source};

use self::api::Gl;

type Job = Box<dyn FnOnce(&Gl) + Send>;

pub(crate) struct Session {
    thread: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
}

impl Session {
    pub fn join(group: ShareGroup) -> Result<Self> {
        let (jobs, inbox) = mpsc::channel::<Job>();
        let (started, outcome) = mpsc::channel();
        let serve = move || match group.enter() {
            Ok(context) => {
                let _ = started.send(Ok(()));
                inbox.iter().for_each(|job| job(&context.gl));
            }
            Err(refusal) => drop(started.send(Err(refusal))),
        };
        let thread = std::thread::Builder::new().name("clspec-gl".into()).spawn(serve);
        let thread = thread
            .map_err(|error| refusal!(OUT_OF_HOST_MEMORY, "cannot start a thread: {error}"))?;
        let session = Self { thread: Some((jobs, thread)) };
        Self::receive(&outcome).map(|()| session)
    }

    fn receive<T>(outcome: &mpsc::Receiver<Result<T>>) -> Result<T> {
        outcome
            .recv()
            .unwrap_or_else(|_| Err(refusal!(OUT_OF_RESOURCES, "the OpenGL thread has stopped")))
    }

    fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Gl) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (done, outcome) = mpsc::channel();
        if let Some((jobs, _)) = &self.thread {
            let _ = jobs.send(Box::new(move |gl| drop(done.send(job(gl)))));
        }
        Self::receive(&outcome)
    }

    /// Looks an object up.
    pub fn find(&self, source: Source) -> Result<Found> {
        finish_current();
        self.run(move |gl| source.find(gl))
    }

    /// Copies an object to `bytes`, which hold it packed; or, if `upload`, back.
    pub fn transfer(&self, source: Source, bytes: &mut [u8], upload: bool) -> Result<()> {
        let lent = LentBytes(bytes);
        // SAFETY: `run` returns only when the job has ended or has been dropped, so `bytes` is still borrowed.
        self.run(move |gl| source.transfer(gl, unsafe { lent.into_slice() }, upload))
    }
}

/// A slice that is lent to the OpenGL thread while its owner waits.
struct LentBytes(*mut [u8]);

// SAFETY: it stands for a `&mut [u8]`, which is `Send`.
unsafe impl Send for LentBytes {}

impl LentBytes {
    /// # Safety
    /// The borrow that this was made from lasts for `'a`.
    unsafe fn into_slice<'a>(self) -> &'a mut [u8] {
        // SAFETY: the pointer came from a unique borrow that has not ended.
        unsafe { &mut *self.0 }
    }
}

impl Drop for Session {
    /// Waits until the OpenGL context is gone, since the application may close its display next.
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}
