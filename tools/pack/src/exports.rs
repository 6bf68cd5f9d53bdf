//! The unpacker as a wasm. An instance unpacks one payload, and is then thrown away.

use crate::Unpacker;
use alloc::{boxed::Box, vec};
use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const PAGE: usize = 1 << 16;

/// Hands out new memory, and never takes any back.
struct Heap {
    next: AtomicUsize,
}

#[global_allocator]
static HEAP: Heap = Heap { next: AtomicUsize::new(0) };

// SAFETY: each block is aligned, and lies after all others in pages that were grown for the heap.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let pages = wasm32::memory_size::<0>();
        let free = match self.next.load(Relaxed) {
            0 => pages * PAGE,
            next => next,
        };
        let start = free.next_multiple_of(layout.align());
        let end = start.saturating_add(layout.size());
        let missing = end.div_ceil(PAGE) - pages;
        if missing > 0 && wasm32::memory_grow::<0>(missing) == usize::MAX {
            return core::ptr::null_mut();
        }
        self.next.store(end, Relaxed);
        start as *mut u8
    }

    /// New memory is zero already.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller has promised the same.
        unsafe { self.alloc(layout) }
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    wasm32::unreachable()
}

/// Makes room for what is packed.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    vec![0; length].leak().as_mut_ptr()
}

/// # Safety
///
/// `packed` must have been reserved with this length, and is not written to again.
#[unsafe(no_mangle)]
unsafe extern "C" fn begin(packed: *const u8, length: usize) -> Box<Unpacker<'static>> {
    // SAFETY: what has been reserved is never freed.
    Box::new(Unpacker::new(unsafe { core::slice::from_raw_parts(packed, length) }))
}

#[unsafe(no_mangle)]
extern "C" fn advance(unpacker: &mut Unpacker, steps: u32) -> bool {
    unpacker.advance(steps)
}

/// The text follows the wasm.
#[unsafe(no_mangle)]
extern "C" fn wasm_start(unpacker: &Unpacker) -> *const u8 {
    unpacker.unpacked().0.as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn wasm_length(unpacker: &Unpacker) -> usize {
    unpacker.unpacked().0.len()
}

#[unsafe(no_mangle)]
extern "C" fn text_length(unpacker: &Unpacker) -> usize {
    unpacker.unpacked().1.len()
}
