//! The computer player as a WebAssembly module with no imports, which a Web Worker or the page itself can run.
//!
//! The caller writes a request into the buffer that [`request`] gives, calls [`think`] until it returns 1, and reads
//! the answer. Both are messages of `halma-protocol`. If `think` returns 2, the answer is the name of a weights file:
//! the caller writes the request again, and that file into the buffer that [`weights`] gives.
#![deny(missing_docs)]
#![allow(unsafe_code, reason = "exporting a function by name counts as unsafe")]

mod job;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use job::{Job, Kept};

thread_local! {
    static JOB: RefCell<Job> = const { RefCell::new(Job::Answered(Vec::new())) };
    static KEPT: RefCell<Kept> = const { RefCell::new(None) };
}

/// Drops any thought in progress, and gives a buffer for a request of `len` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn request(len: usize) -> *mut u8 {
    JOB.with_borrow_mut(|job| {
        *job = Job::Answered(Vec::new());
        let mut request = vec![0; len];
        let buffer = request.as_mut_ptr();
        *job = Job::Asked {
            request,
            file: Vec::new(),
            hurried: false,
        };
        buffer
    })
}

/// Gives a buffer for a weights file of `len` bytes, or null unless it directly follows [`request`].
#[unsafe(no_mangle)]
pub extern "C" fn weights(len: usize) -> *mut u8 {
    JOB.with_borrow_mut(|job| {
        let Job::Asked { file, .. } = job else {
            return std::ptr::null_mut();
        };
        *file = vec![0; len];
        file.as_mut_ptr()
    })
}

/// Works for about half a millisecond. Returns 1 once the answer is ready, 2 if it lacks the weights, and else 0.
#[unsafe(no_mangle)]
pub extern "C" fn think() -> u32 {
    JOB.with_borrow_mut(|job| {
        let is_over = KEPT.with_borrow_mut(|kept| job.think(kept));
        if matches!(job, Job::Lacking(_)) {
            2
        } else {
            is_over.into()
        }
    })
}

/// Has the next [`think`] answer a request for a move with the best move so far.
#[unsafe(no_mangle)]
pub extern "C" fn hurry() {
    JOB.with_borrow_mut(Job::hurry);
}

/// How many positions have been judged for a request for a move that is not yet answered.
#[unsafe(no_mangle)]
pub extern "C" fn nodes() -> f64 {
    JOB.with_borrow(Job::nodes) as f64
}

/// Where the answer begins. It stays there until the next request.
#[unsafe(no_mangle)]
pub extern "C" fn answer_ptr() -> *const u8 {
    JOB.with_borrow(|job| job.answer().as_ptr())
}

/// The answer's length in bytes; 0 until it is ready.
#[unsafe(no_mangle)]
pub extern "C" fn answer_len() -> usize {
    JOB.with_borrow(|job| job.answer().len())
}
