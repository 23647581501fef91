//! Reads the program's memory.
//!
//! A call that fails may hold a wild pointer or length that the driver never followed. So what is printed or copied
//! is read through the kernel, which refuses a bad address where a plain read would crash.

use clspec_calls::Param;

/// No page is smaller, so a read that stays within a multiple of this is wholly good or wholly bad.
const PAGE: u64 = 4096;
/// No real property list is longer.
const MAX_PROPERTIES: usize = 256;

pub fn pointer<T>(word: u64) -> *mut T {
    std::ptr::with_exposed_provenance_mut(word as usize)
}

pub fn word<T>(pointer: *const T) -> u64 {
    pointer.expose_provenance() as u64
}

/// The unsigned integer that up to eight bytes hold.
pub fn number(bytes: &[u8]) -> u64 {
    let append = |number: u64, byte: &u8| number << 8 | u64::from(*byte);
    if cfg!(target_endian = "little") {
        bytes.iter().rev().fold(0, append)
    } else {
        bytes.iter().fold(0, append)
    }
}

/// The handles or addresses in a list of so many bytes, read directly, which is far quicker.
///
/// # Safety
/// `list` is null, or each item is readable when the iterator reaches it.
pub unsafe fn addresses(list: u64, bytes: u64) -> impl Iterator<Item = u64> {
    let count = if list < PAGE { 0 } else { bytes as usize / size_of::<usize>() };
    // SAFETY: the caller's promise.
    (0..count)
        .map(move |index| unsafe { pointer::<usize>(list).add(index).read_unaligned() } as u64)
}

/// None if they cannot be read.
pub fn bytes(address: u64, len: usize) -> Option<Vec<u8>> {
    if address < PAGE {
        return None;
    }
    let mut bytes = vec![0_u8; len];
    #[cfg(target_os = "linux")]
    {
        let local = libc::iovec { iov_base: bytes.as_mut_ptr().cast(), iov_len: len };
        let remote = libc::iovec { iov_base: pointer(address), iov_len: len };
        // SAFETY: `local` describes the vector, and the kernel checks `remote`.
        let read = unsafe { libc::process_vm_readv(libc::getpid(), &local, 1, &remote, 1, 0) };
        let is_forbidden =
            read < 0 && std::io::Error::last_os_error().raw_os_error() != Some(libc::EFAULT);
        if !is_forbidden {
            return (read.cast_unsigned() == len).then_some(bytes);
        }
    }
    // SAFETY: with no way to check, this relies on the program's promise that its arguments are readable.
    unsafe { bytes.as_mut_ptr().copy_from_nonoverlapping(pointer(address), len) };
    Some(bytes)
}

/// The bytes before the first NUL, or the first `limit` of them.
pub fn text(address: u64, limit: usize) -> Option<Vec<u8>> {
    // Only the kernel can read past the NUL without risk.
    let step = if cfg!(target_os = "linux") { PAGE } else { 1 };
    let mut text = Vec::new();
    while text.len() < limit {
        let next = address.checked_add(text.len() as u64)?;
        let part = bytes(next, ((step - next % step) as usize).min(limit - text.len()))?;
        let end = part.iter().position(|&byte| byte == 0);
        text.extend(&part[..end.unwrap_or(part.len())]);
        if end.is_some() {
            break;
        }
    }
    Some(text)
}

pub struct Property {
    pub key: u64,
    /// One, unless the key takes a list.
    pub values: Vec<u64>,
    pub is_list: bool,
}

/// A list of properties, up to the key of zero.
pub fn properties(param: &Param, address: u64) -> Option<Vec<Property>> {
    let size = param.item_type().size();
    let mut words = (0..MAX_PROPERTIES)
        .map(|index| Some(number(&bytes(address.checked_add((index * size) as u64)?, size)?)));
    let mut next = || words.next().flatten();
    let mut properties = Vec::new();
    loop {
        let key = next()?;
        if key == 0 {
            return Some(properties);
        }
        let end = param.key(key).and_then(|key| key.list_end);
        let mut values = vec![next()?];
        if let Some(end) = end {
            // An end of -1 has fewer bits in a list of smaller items.
            let end = end & u64::MAX >> (64 - 8 * size);
            while values.pop_if(|last| *last == end).is_none() {
                values.push(next()?);
            }
        }
        properties.push(Property { key, values, is_list: end.is_some() });
    }
}
