//! What one phrase says about a move, and a spool that holds any number of them in constant memory.

use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};

/// How a phrase names its pillars, and whether it is surely a move. A doubtful one counts only if most are like it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    pub numbered: bool,
    pub doubtful: bool,
}

impl Style {
    pub fn index(self) -> usize {
        usize::from(self.numbered) * 2 + usize::from(self.doubtful)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub line: u32,
    pub style: Style,
    /// `None` when only the disc and its destination are named.
    pub from: Option<u8>,
    pub to: u8,
    /// A number beside the pillars: the disc, or perhaps only the step.
    pub number: Option<u32>,
    /// Whether a word says that the number is the disc.
    pub labelled: bool,
}

const SIZE: usize = 11;

impl Entry {
    fn to_bytes(self) -> [u8; SIZE] {
        let flags =
            [self.style.numbered, self.style.doubtful, self.from.is_some(), self.number.is_some(), self.labelled];
        let flags = flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u8::from(flag));
        let ([a, b, c, d], [e, f, g, h]) = (self.line.to_le_bytes(), self.number.unwrap_or(0).to_le_bytes());
        [a, b, c, d, e, f, g, h, self.from.unwrap_or(0), self.to, flags]
    }

    fn from_bytes([a, b, c, d, e, f, g, h, from, to, flags]: [u8; SIZE]) -> Self {
        let flag = |bit: u8| flags >> bit & 1 == 1;
        Self {
            line: u32::from_le_bytes([a, b, c, d]),
            style: Style { numbered: flag(0), doubtful: flag(1) },
            from: flag(2).then_some(from),
            to,
            number: flag(3).then_some(u32::from_le_bytes([e, f, g, h])),
            labelled: flag(4),
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
type Store = tempfile::SpooledTempFile;
#[cfg(target_arch = "wasm32")]
type Store = io::Cursor<Vec<u8>>;

/// Entries in order. Past a megabyte they move to a temporary file.
pub(super) struct Spool(BufWriter<Store>);

impl Spool {
    pub fn new() -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        let store = Store::new(1 << 20);
        #[cfg(target_arch = "wasm32")]
        let store = Store::default();
        Self(BufWriter::with_capacity(1 << 16, store))
    }

    pub fn push(&mut self, entry: Entry) -> io::Result<()> {
        self.0.write_all(&entry.to_bytes())
    }

    /// Visits the entries from the first until `visit` returns false.
    pub fn scan(&mut self, mut visit: impl FnMut(Entry) -> bool) -> io::Result<()> {
        self.0.rewind()?;
        let mut reader = BufReader::with_capacity(SIZE << 12, self.0.get_mut());
        loop {
            let (whole, _) = reader.fill_buf()?.as_chunks::<SIZE>();
            let bytes = whole.len() * SIZE;
            if !whole.iter().all(|&record| visit(Entry::from_bytes(record))) {
                return Ok(());
            }
            reader.consume(bytes);
            // A short read may have split a record.
            let mut record = [0; SIZE];
            match io::Read::read_exact(&mut reader, &mut record) {
                Ok(()) if visit(Entry::from_bytes(record)) => {}
                Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => return Err(error),
                _ => return Ok(()),
            }
        }
    }
}
