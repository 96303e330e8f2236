//! What a handout holds, and how that is laid out on its pages. Lengths are in points.

use super::pdf::{self, Block, PAGE_HEIGHT, PAGE_WIDTH, PdfFonts, Style, TextSpan};
use super::raster::{Bounds, Raster};

const MARGIN: f32 = 42.0;
/// The page's number stands in it.
const BOTTOM_MARGIN: f32 = 54.0;
const BODY_WIDTH: f32 = PAGE_WIDTH - 2.0 * MARGIN;
const BODY_HEIGHT: f32 = PAGE_HEIGHT - MARGIN - BOTTOM_MARGIN;

const SMALL_GAP: f32 = 4.0;
const GAP: f32 = 10.0;
const LARGE_GAP: f32 = 20.0;

const TITLE_SIZE: f32 = 20.0;
const HEADING_SIZE: f32 = 13.0;
const TEXT_SIZE: f32 = 11.0;
const SMALL_SIZE: f32 = 9.0;

/// 8.5 mm, as in a wide-ruled exercise book.
const RULING: f32 = 24.0;
const LINES_FOR_A_QUESTION: usize = 3;
const FEWEST_LINES_BY_A_SHOT: usize = 2;

/// The part of the top line that is for the student's name. The date has the rest.
const NAME_SHARE: f32 = 0.68;

/// The room for a shot's picture. Four wide ones fill a page, or two upright ones.
const WIDE_SHOT: [f32; 2] = [316.0, 178.0];
const UPRIGHT_SHOT: [f32; 2] = [316.0, 360.0];

/// Cutting off its white margins enlarges a picture no more than this, or its pixels would show.
const MOST_ZOOM: f32 = 2.0;

/// Notes that would be taller than a page shrink by this factor until they fit.
const SHRINK: f32 = 0.9;

/// About the size of the letters in [`Words::Drawn`], as a part of the picture's shorter side.
const DRAWN_LETTER_SHARE: f32 = 0.06;

/// A picture is named by its index among those that are given to [`Handout::to_pdf`].
pub(crate) struct Handout {
    /// The title in the file's metadata, which needs no font.
    pub name: String,
    pub title: Words,
    /// The task and the rules, in paragraphs.
    pub introduction: Vec<String>,
    pub figures: Figures,
    /// Each as its lines.
    pub functions: Vec<Vec<String>>,
    pub questions: Vec<String>,
    /// To a lesson's own questions. They begin on a page of their own.
    pub answers: Vec<Answer>,
}

pub(crate) struct Answer {
    pub label: String,
    pub words: Vec<TextSpan>,
    /// A program, as its lines.
    pub code: Vec<String>,
    /// For an answer that can't be set as text.
    pub picture: Option<usize>,
}

pub(crate) enum Words {
    Text(String),
    /// A picture of words that can't be set as text.
    Drawn(usize),
}

pub(crate) enum Figures {
    /// Two to a row, each over its label and a ruled line.
    Positions(Vec<PositionFigure>),
    /// One to a row, beside its caption and ruled lines.
    Shots(Vec<ShotFigure>),
}

pub(crate) struct PositionFigure {
    pub picture: usize,
    pub label: String,
}

pub(crate) struct ShotFigure {
    pub picture: usize,
    pub label: String,
    pub chapter: Option<Words>,
    /// Empty if there is none, or if the picture has it.
    pub caption: Vec<TextSpan>,
    /// The lines of a program that is to be completed. It stands under the picture, with so many lines to write on.
    pub code: Vec<String>,
    pub lines_for_code: usize,
}

impl Handout {
    pub fn to_pdf(&self, fonts: &PdfFonts, pictures: &[Raster]) -> Vec<u8> {
        let layout = Layout { fonts, pictures };
        let mut blocks = vec![layout.head(&self.title, &self.introduction)];
        blocks.extend(match &self.figures {
            Figures::Positions(figures) => layout.position_rows(figures),
            Figures::Shots(figures) => layout.shot_rows(figures),
        });
        let functions = self.functions.iter().map(|lines| layout.function(lines));
        blocks.extend(layout.section(say!("handout-function"), functions.collect()));
        let questions = (1..).zip(&self.questions).map(|(number, question)| layout.question(number, question));
        blocks.extend(layout.section(say!("handout-questions"), questions.collect()));
        let answers =
            layout.section(say!("handout-answers"), self.answers.iter().map(|own| layout.answer(own)).collect());
        pdf::write(&self.name, &layout.pages([blocks, answers]), fonts, pictures)
    }
}

struct Layout<'a, 'font> {
    fonts: &'a PdfFonts<'font>,
    pictures: &'a [Raster],
}

impl Layout<'_, '_> {
    /// Each part begins a page, and no block is split between two.
    fn pages(&self, parts: [Vec<Block>; 2]) -> Vec<Block> {
        let mut bodies: Vec<Block> = Vec::new();
        for (index, block) in parts.into_iter().flat_map(|blocks| blocks.into_iter().enumerate()) {
            match bodies.last_mut() {
                Some(body) if index > 0 && body.height + GAP + block.height <= BODY_HEIGHT => body.append(GAP, block),
                _ => bodies.push(block),
            }
        }
        let count = bodies.len();
        (1..).zip(bodies).map(|(number, body)| self.page(body, number, count)).collect()
    }

    fn page(&self, body: Block, number: usize, count: usize) -> Block {
        let mut page = Block::default();
        page.place([MARGIN, MARGIN], body);
        let foot = self.text(&say!("handout-page", number, count), Style::PLAIN.quiet(), SMALL_SIZE, BODY_WIDTH);
        page.place([(PAGE_WIDTH - foot.width) / 2.0, MARGIN + BODY_HEIGHT + GAP], foot);
        page
    }

    fn head(&self, title: &Words, introduction: &[String]) -> Block {
        let name_width = BODY_WIDTH * NAME_SHARE;
        let mut head = self.field(say!("handout-name"), name_width - LARGE_GAP);
        head.place([name_width, 0.0], self.field(say!("handout-date"), BODY_WIDTH - name_width));
        head.append(LARGE_GAP, self.heading(title, TITLE_SIZE, BODY_WIDTH));
        for paragraph in introduction {
            head.append(SMALL_GAP, self.text(paragraph, Style::PLAIN, TEXT_SIZE, BODY_WIDTH));
        }
        head.height += GAP;
        head
    }

    /// A label, and a line beside it to write on.
    fn field(&self, label: &str, width: f32) -> Block {
        let mut field = self.text(label, Style::PLAIN.quiet(), TEXT_SIZE, width);
        let left = field.width + SMALL_GAP;
        let line = Block::ruled_line(width - left, field.height);
        field.place([left, 0.0], line);
        field
    }

    fn position_rows(&self, figures: &[PositionFigure]) -> Vec<Block> {
        let width = (BODY_WIDTH - LARGE_GAP) / 2.0;
        let ink = self.ink_of(figures.iter().map(|figure| figure.picture));
        let mut rows = Vec::new();
        for pair in figures.chunks(2) {
            let mut row = Block::default();
            for (left, figure) in [0.0, width + LARGE_GAP].into_iter().zip(pair) {
                let mut cell = self.picture(figure.picture, ink, [width, width]);
                cell.append(SMALL_GAP, self.text(&figure.label, Style::PLAIN, TEXT_SIZE, width));
                cell.append(0.0, ruled_lines(1, width));
                row.place([left, 0.0], cell);
            }
            row.height += GAP;
            rows.push(row);
        }
        rows
    }

    fn shot_rows(&self, figures: &[ShotFigure]) -> Vec<Block> {
        let ink = self.ink_of(figures.iter().map(|figure| figure.picture));
        let mut rows = Vec::new();
        for figure in figures {
            let mut row = self.shot_row(figure, ink);
            let mut code = self.function(&figure.code);
            code.append(0.0, ruled_lines(figure.lines_for_code, BODY_WIDTH));
            if row.height + GAP + code.height > BODY_HEIGHT {
                rows.extend([row, code]);
            } else {
                row.append(if code.height > 0.0 { GAP } else { 0.0 }, code);
                rows.push(row);
            }
        }
        rows
    }

    fn shot_row(&self, figure: &ShotFigure, ink: Option<Bounds>) -> Block {
        let pixels = self.pictures[figure.picture].size;
        let room = if pixels.height > pixels.width { UPRIGHT_SHOT } else { WIDE_SHOT };
        let mut row = self.picture(figure.picture, ink, room);
        let left = row.width + GAP;
        let width = BODY_WIDTH - left;
        let mut size = TEXT_SIZE;
        let mut notes = self.notes(figure, size, width);
        while notes.height + RULING * FEWEST_LINES_BY_A_SHOT as f32 > BODY_HEIGHT {
            size *= SHRINK;
            notes = self.notes(figure, size, width);
        }
        let lines_that_fit = ((row.height - notes.height) / RULING) as usize;
        notes.append(0.0, ruled_lines(lines_that_fit.max(FEWEST_LINES_BY_A_SHOT), width));
        row.place([left, 0.0], notes);
        row
    }

    /// The words beside a shot.
    fn notes(&self, figure: &ShotFigure, size: f32, width: f32) -> Block {
        let mut notes = self.text(&figure.label, Style::PLAIN.quiet(), SMALL_SIZE, width);
        if let Some(chapter) = &figure.chapter {
            notes.append(0.0, self.heading(chapter, size, width));
        }
        notes.append(0.0, Block::paragraph(self.fonts, &figure.caption, size, width));
        notes
    }

    /// The heading joins the first block, so that it never ends a page. With no blocks there is no heading.
    fn section(&self, heading: &str, mut blocks: Vec<Block>) -> Vec<Block> {
        if let Some(first) = blocks.first_mut() {
            let mut headed = Block::default();
            headed.append(GAP, self.text(heading, Style::STRONG, HEADING_SIZE, BODY_WIDTH));
            headed.append(SMALL_GAP, std::mem::take(first));
            *first = headed;
        }
        blocks
    }

    fn function(&self, lines: &[String]) -> Block {
        let mut function = Block::default();
        for (index, line) in lines.iter().enumerate() {
            let number = TextSpan::new(format!("{:>2}  ", index + 1), Style::CODE.quiet());
            let spans = [number, TextSpan::new(line, Style::CODE)];
            function.append(0.0, Block::paragraph(self.fonts, &spans, TEXT_SIZE, BODY_WIDTH));
        }
        function
    }

    fn answer(&self, answer: &Answer) -> Block {
        let mut block = self.text(&answer.label, Style::STRONG, TEXT_SIZE, BODY_WIDTH);
        block.append(0.0, Block::paragraph(self.fonts, &answer.words, TEXT_SIZE, BODY_WIDTH));
        if let Some(picture) = answer.picture {
            block.append(SMALL_GAP, self.picture(picture, None, WIDE_SHOT));
        }
        block.append(SMALL_GAP, self.function(&answer.code));
        block
    }

    fn question(&self, number: usize, question: &str) -> Block {
        let text = say!("handout-numbered-question", number, question);
        let mut block = self.text(&text, Style::PLAIN, TEXT_SIZE, BODY_WIDTH);
        block.append(0.0, ruled_lines(LINES_FOR_A_QUESTION, BODY_WIDTH));
        block
    }

    fn text(&self, text: &str, style: Style, size: f32, width: f32) -> Block {
        Block::paragraph(self.fonts, &[TextSpan::new(text, style)], size, width)
    }

    fn heading(&self, words: &Words, size: f32, width: f32) -> Block {
        match words {
            Words::Text(text) => self.text(text, Style::STRONG, size, width),
            Words::Drawn(index) => {
                let picture = &self.pictures[*index];
                let part = picture.ink.unwrap_or(picture.whole());
                let letter_pixels = picture.size.width.min(picture.size.height) as f32 * DRAWN_LETTER_SHARE;
                Block::picture(*index, part, (size / letter_pixels).min(width / part.width()))
            }
        }
    }

    /// The part in which any of these pictures has ink. All are cut to it, so that they keep one scale.
    fn ink_of(&self, pictures: impl Iterator<Item = usize>) -> Option<Bounds> {
        pictures.filter_map(|index| self.pictures[index].ink).reduce(Bounds::union)
    }

    /// As large as it can be in the room.
    fn picture(&self, index: usize, ink: Option<Bounds>, [width, height]: [f32; 2]) -> Block {
        let scale_to_fit = |part: Bounds| (width / part.width()).min(height / part.height());
        let whole = self.pictures[index].whole();
        let part = ink.unwrap_or(whole);
        Block::picture(index, part, scale_to_fit(part).min(scale_to_fit(whole) * MOST_ZOOM))
    }
}

fn ruled_lines(count: usize, width: f32) -> Block {
    let mut lines = Block::default();
    for _ in 0..count {
        lines.append(0.0, Block::ruled_line(width, RULING));
    }
    lines
}
