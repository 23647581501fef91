//! Calls as lists of words, so that one function can receive any call, and pass any call on.

use core::ffi::c_void;

use crate::Command;

/// Any pointer, handle or function, as C passes it.
pub type Pointer = *mut c_void;

/// Receives the calls of the functions that [`table`](crate::table) and
/// [`extension_function`](crate::extension_function) give.
pub trait Interceptor {
    /// Handles one call, and returns its result. Each argument and the result is a word: an integer extended to 64
    /// bits, the bits of a floating-point number, or an address.
    ///
    /// `route` is the constant that the function was made with, and 0 for those in the table. A panic aborts.
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    unsafe fn intercept(command: &'static Command, route: usize, arguments: &mut [u64]) -> u64;
}

impl Command {
    /// Calls `function` with a word for each argument, and returns its result as a word.
    ///
    /// # Panics
    ///
    /// If there are fewer words than parameters.
    ///
    /// # Safety
    ///
    /// `function` must be an implementation of this command, and the arguments valid for it.
    #[inline]
    pub unsafe fn call(&self, function: Pointer, arguments: &[u64]) -> u64 {
        assert!(arguments.len() >= self.params.len(), "{} takes more arguments", self.name);
        // SAFETY: `pass_on` was made for this command's signature, which is that of `function`.
        unsafe { (self.pass_on)(function, arguments) }
    }
}

/// A type that C passes as one number.
pub(crate) trait Word {
    fn to_word(self) -> u64;
    fn from_word(word: u64) -> Self;
}

macro_rules! words {
    ($($ty:ty: $to_word:expr, $from_word:expr;)*) => {$(
        impl Word for $ty {
            #[inline]
            fn to_word(self) -> u64 {
                $to_word(self)
            }

            #[inline]
            fn from_word(word: u64) -> Self {
                $from_word(word)
            }
        }
    )*};
    ($($integer:ty),*) => {
        words!($($integer: |value| value as u64, |word| word as Self;)*);
    };
}

words! {
    (): |()| 0, |_| ();
    f32: |value: f32| value.to_bits().into(), |word| f32::from_bits(word as u32);
    f64: f64::to_bits, f64::from_bits;
    Pointer: |at: Self| at.expose_provenance() as u64, |word| core::ptr::with_exposed_provenance_mut(word as usize);
}
words!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize);

/// Calls a function of one particular signature.
pub(crate) type PassOn = unsafe fn(Pointer, &[u64]) -> u64;

/// The type of a C function whose parameters and result are words.
pub(crate) trait Signature {
    /// # Safety
    /// `function` has this type, and the arguments are valid for it.
    unsafe fn pass_on(function: Pointer, arguments: &[u64]) -> u64;
}

/// Implements [`Signature`] for functions with these parameters, and for those with fewer.
macro_rules! signatures {
    (@one $($param:ident)*) => {
        impl<R: Word, $($param: Word),*> Signature for unsafe extern "system" fn($($param),*) -> R {
            #[allow(unused_mut, unused_variables, reason = "a function may have no parameter")]
            unsafe fn pass_on(function: Pointer, arguments: &[u64]) -> u64 {
                let mut words = arguments.iter().copied();
                // SAFETY: the function has this type, and the arguments are valid for it.
                unsafe {
                    let function = core::mem::transmute::<Pointer, Self>(function);
                    function($($param::from_word(words.next().unwrap_or(0))),*).to_word()
                }
            }
        }
    };
    () => { signatures!(@one); };
    ($first:ident $($rest:ident)*) => {
        signatures!(@one $first $($rest)*);
        signatures!($($rest)*);
    };
}

signatures!(A B C D E F G H I J K L M N O P Q S T U V W X Y);
