//! The computer player as a WebAssembly module with no imports, which a Web Worker or the page itself can run.
//!
//! The caller writes a request into the buffer that [`request`] gives, calls [`think`] until it returns 1, and reads
//! the answer. Both are messages of `halma-protocol`.
#![deny(missing_docs)]
#![allow(unsafe_code, reason = "exporting a function by name counts as unsafe")]

mod job;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use job::Job;

thread_local! {
    static JOB: RefCell<Job> = const { RefCell::new(Job::Asked { request: Vec::new(), hurried: false }) };
}

/// Drops any thought in progress, and gives a buffer for a request of `len` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn request(len: usize) -> *mut u8 {
    JOB.with_borrow_mut(|job| {
        *job = Job::Answered(Vec::new());
        let mut request = vec![0; len];
        let buffer = request.as_mut_ptr();
        *job = Job::Asked { request, hurried: false };
        buffer
    })
}

/// Works for about half a millisecond. Returns 1 once the answer is ready, else 0.
#[unsafe(no_mangle)]
pub extern "C" fn think() -> u32 {
    JOB.with_borrow_mut(Job::think).into()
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
