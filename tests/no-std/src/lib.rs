//! Built for wasm, this has a panic handler of its own. If any dependency brought in `std`, which has one too, the
//! build would fail.
#![cfg(target_arch = "wasm32")]
#![no_std]

extern crate halma_engine;

use core::alloc::{GlobalAlloc, Layout};

/// The module is linked and never run, so it needs no memory.
struct NoMemory;

// SAFETY: a null pointer is how an allocator says that it has no memory.
unsafe impl GlobalAlloc for NoMemory {
    unsafe fn alloc(&self, _: Layout) -> *mut u8 {
        core::ptr::null_mut()
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static ALLOCATOR: NoMemory = NoMemory;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

#[unsafe(no_mangle)]
extern "C" fn moves_after_an_opening() -> usize {
    "k3-m5"
        .parse::<halma_core::Record>()
        .map_or(0, |record| record.game().state().legal_moves().len())
}
