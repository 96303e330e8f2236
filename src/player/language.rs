//! Changes the language, and keeps the viewer's place. What has been put into words already is worded again.

use std::sync::Arc;
use std::time::Duration;

use super::activity::Activity;
use super::asking::Asking;
use super::coding::Standing;
use super::{Notice, Player, Presentation};
use crate::error::Result;
use crate::messages::Language;
use crate::scenario::{Change, Question, Reply, ReplyKind};
use crate::text::RichText;

impl Player {
    /// The one that the viewer wants. The page may still be fetching it.
    pub fn language(&self) -> Language {
        self.viewer.language.unwrap_or(self.usual_language)
    }

    /// Makes this thread speak it. Whatever shows the player calls this after anything has happened.
    pub fn follow_language(&mut self) {
        let language = Some(self.language()).filter(|wanted| wanted.is_loaded()).unwrap_or(Language::current());
        language.make_current();
        let before = self.worded_in.replace(language);
        let mut outcome = Ok(());
        if before.unwrap_or_default() != language {
            self.set_aside.reword();
            if let Some(coding) = &mut self.left_coding {
                let _ = Arc::make_mut(coding).reword();
            }
            outcome = self.activity.reword();
            if before.is_some() {
                self.notice = None;
            }
            self.ask_about_programs();
        }
        if let Activity::Lesson(lesson) = &mut self.activity {
            outcome = outcome.and(lesson.translate());
        }
        if let Err(error) = outcome {
            self.notice = Some(Notice::lasting(&error));
        }
    }

    /// What a render needs to be in the language on screen.
    pub(super) fn language_to_film(&self) -> Option<Change> {
        (!self.language().is_english()).then(|| Change::Language(Some(self.language())))
    }

    /// The address of a translation that the lesson on screen may have, and that has not been looked for.
    #[cfg(target_arch = "wasm32")]
    pub fn wanted_translation(&self) -> Option<String> {
        let lesson = self.lesson().filter(|lesson| lesson.origin == super::Origin::Named)?.source.as_ref()?;
        let name = || crate::scenario::Lesson::name_of_translation(&lesson.name, self.language());
        lesson.may_have_translation(self.language()).then(name)
    }

    #[cfg(target_arch = "wasm32")]
    pub fn add_translation(&mut self, file: crate::scenario::TranslationFile) -> Result<()> {
        let Activity::Lesson(lesson) = &mut self.activity else { return Ok(()) };
        lesson.source.iter_mut().for_each(|source| Arc::make_mut(source).translations.push(file.clone()));
        lesson.read_in_current_language()
    }
}

impl Activity {
    /// A lesson's own words are apart from this.
    pub(super) fn reword(&mut self) -> Result<()> {
        match self {
            Self::List(list) => list.reword_verdict(),
            Self::Code(coding) => coding.reword(),
            Self::Lesson(lesson) => lesson.reword(),
            Self::Watch(_) | Self::Game(_) => Ok(()),
        }
    }
}

impl Presentation {
    fn reword(&mut self) -> Result<()> {
        self.inside.iter_mut().try_for_each(|inside| inside.reword())?;
        let mark = self.coding().and_then(|coding| match &coding.standing {
            Standing::Marked(mark) => Some(mark.in_reply()),
            _ => None,
        });
        if let Some(asking) = &mut self.asking {
            asking.reword_reply(mark);
        }
        Ok(())
    }

    /// Shows the lesson in the current language, if it is not in that already.
    pub(super) fn translate(&mut self) -> Result<()> {
        let is_in_another = self.source.as_ref().is_some_and(|source| source.language != Language::current());
        if is_in_another { self.read_in_current_language() } else { Ok(()) }
    }

    /// With a translation that is broken, the lesson stays as it is.
    fn read_in_current_language(&mut self) -> Result<()> {
        let Some(source) = self.source.as_mut().map(Arc::make_mut) else { return Ok(()) };
        source.language = Language::current();
        let lesson = source.clone().in_language(Language::current())?;
        if !lesson.is_translated() && !source.is_translated() {
            return Ok(());
        }
        let earlier = self.clone();
        self.replace_lesson(lesson);
        self.inside = earlier.inside.clone();
        self.asking = earlier.asking.clone();
        let shot = &self.film.shots[self.shot];
        if let Some((asking, question)) = self.asking.as_mut().zip(shot.question()) {
            asking.take_translation(question.clone());
        }
        let is_answered = self.asking.as_ref().is_some_and(|asking| asking.state.is_settled) && self.inside.is_none();
        let part = earlier.time.div_duration_f64(earlier.stopping_time().max(Duration::from_nanos(1)));
        let time = if part < 1.0 { self.stopping_time().mul_f64(part) } else { self.stopping_time() };
        self.time = if is_answered { time.max(shot.asking) } else { time };
        Ok(())
    }
}

impl Asking {
    /// What the program has added to the author's reply is made again from a program's `mark`, or else dropped.
    fn reword_reply(&mut self, mark: Option<String>) {
        let question = self.question.clone();
        let Some(reply) = self.state.reply.as_mut() else { return };
        if authors_replies(&question).contains(&&reply.text) {
            return;
        }
        let remark = RichText::plain(&mark.clone().unwrap_or_default());
        match reply.kind {
            ReplyKind::Right => reply.text = remark.followed_by(" ", &question.if_right),
            ReplyKind::Wrong => reply.text = remark.followed_by(" ", &question.if_wrong.clone().unwrap_or_default()),
            ReplyKind::Plain if mark.is_some() => reply.text = remark,
            ReplyKind::Plain if self.state.is_settled => reply.text = question.explanation(),
            ReplyKind::Plain | ReplyKind::Hint => self.state.reply = None,
        }
    }

    /// Goes on with the same question in other words. The author's part of a reply is always its end.
    fn take_translation(&mut self, question: Arc<Question>) {
        let earlier = std::mem::replace(&mut self.question, question.clone());
        let Some(Reply { text, .. }) = &mut self.state.reply else { return };
        let whole = text.to_string();
        let pairs = authors_replies(&earlier).into_iter().zip(authors_replies(&question));
        let endings = pairs.filter_map(|(old, new)| Some((whole.strip_suffix(&old.to_string())?, new)));
        if let Some((remark, new)) =
            endings.filter(|(remark, _)| *remark != whole).min_by_key(|(remark, _)| remark.len())
        {
            *text = RichText::plain(remark.trim_end()).followed_by(" ", new);
        }
    }
}

fn authors_replies(question: &Question) -> Vec<&RichText> {
    let mut replies = question.replies_to_tries();
    replies.push(&question.if_right);
    replies
}
