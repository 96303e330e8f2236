//! Thin systems round the player. No other plugin knows it: they read the moment and the status, and send actions.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::shared::{CurrentMoment, FramesDrawn, Host, LessonStatus, OverlayState, Phase, PlayerAction, PlayerStatus};
use crate::player::Player;

#[derive(Resource, Clone, Deref, DerefMut)]
pub(crate) struct Playback {
    #[deref]
    pub player: Player,
    /// When the player was last advanced.
    pub clock: Option<Instant>,
}

impl Playback {
    pub fn new(player: Player) -> Self {
        Self { player, clock: None }
    }

    /// Real time, not Bevy's virtual time, which would drop part of a slow frame and fall behind the forecast.
    pub fn catch_up(&mut self) {
        let now = Instant::now();
        let last = self.clock.replace(now);
        self.player.advance(last.map_or(Duration::ZERO, |last| now.saturating_duration_since(last)));
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems = (run_clock, apply_actions, publish).chain().run_if(resource_exists::<Playback>);
    app.add_systems(Update, systems.in_set(Phase::Play));
}

/// Play begins with the first frame that is seen.
fn run_clock(mut playback: ResMut<Playback>, drawn: Option<Res<FramesDrawn>>) {
    if drawn.is_some_and(|drawn| drawn.count() > 0) {
        playback.catch_up();
    }
}

fn apply_actions(mut actions: MessageReader<PlayerAction>, overlay: Res<OverlayState>, mut playback: ResMut<Playback>) {
    playback.preview_caption(overlay.typed_caption.clone());
    playback.search_on();
    for PlayerAction(action) in actions.read() {
        playback.apply(action.clone());
    }
    playback.follow_language();
}

fn publish(playback: Res<Playback>, host: Res<Host>, mut commands: Commands) {
    let lesson = playback.lesson().map(|lesson| LessonStatus {
        name: lesson.name.clone(),
        film: lesson.film.clone(),
        shot: lesson.shot,
        elapsed: lesson.elapsed(),
        continuous: lesson.continuous,
        is_over: lesson.is_over(),
        awaits_consent: lesson.programs.awaiting_consent().is_some(),
        is_running_program: lesson.programs.is_running(),
    });
    let mut moment = playback.moment();
    if host.reduced_motion {
        moment.easing = None;
    }
    moment.lane.is_calm = host.reduced_motion;
    commands.insert_resource(CurrentMoment(moment));
    commands.insert_resource(PlayerStatus {
        subject: playback.run().subject,
        is_playing: playback.is_playing(),
        is_animating: playback.is_animating(),
        can_play_from_here: playback.game().is_some_and(|game| game.has_other_start()),
        lesson,
        review: playback.review().cloned(),
        code: playback.code_status(),
        question: playback.question_status(),
        record: playback.notebook.record.clone(),
        draft: playback.draft.clone(),
        strip: playback.strip(),
        has_abandoned_draft: playback.abandoned_draft.is_some(),
        ways_back: playback.ways_back(),
        notice: playback.notice.clone(),
    });
}
