//! The system's sound output, playing whatever a mixer holds.

use std::sync::{Arc, Mutex};

use crate::sound::{Mixer, RATE, Stereo};

/// It plays until it is dropped.
pub(super) struct Speaker {
    pub mixer: Arc<Mutex<Mixer>>,
    _stream: Box<dyn std::any::Any>,
    /// What [`default_output`] gave when the stream was opened.
    output: Option<String>,
}

type Failure = Box<dyn std::error::Error>;

impl Speaker {
    pub fn open() -> Result<Self, Failure> {
        let mixer = Arc::new(Mutex::new(Mixer::default()));
        Ok(Self { output: default_output(), _stream: open_stream(mixer.clone())?, mixer })
    }

    /// Moves to the system's default device if that has changed, as when a projector is plugged in.
    pub fn follow_default_output(&mut self) {
        let output = default_output();
        // A device that has only just appeared may not open yet. It is tried again at the next call.
        if output != self.output
            && let Ok(stream) = open_stream(self.mixer.clone())
        {
            self._stream = stream;
            self.output = output;
        }
    }
}

#[cfg(windows)]
fn default_output() -> Option<String> {
    use cpal::traits::{DeviceTrait, HostTrait};

    Some(cpal::default_host().default_output_device()?.id().ok()?.to_string())
}

/// Other systems move a stream by themselves.
#[cfg(not(windows))]
fn default_output() -> Option<String> {
    None
}

fn next_sample(mixer: &mut Mixer) -> Stereo {
    mixer.take().map(|side| side.clamp(-1.0, 1.0))
}

/// PulseAudio, or PipeWire in its place.
#[cfg(target_os = "linux")]
fn open_stream(mixer: Arc<Mutex<Mixer>>) -> Result<Box<dyn std::any::Any>, Failure> {
    use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
    use pulseaudio::{AsPlaybackSource, Client, protocol};

    const BYTES_PER_SAMPLE: usize = size_of::<[f32; 2]>();
    const BYTES_PER_MILLISECOND: u32 = RATE * BYTES_PER_SAMPLE as u32 / 1000;
    const COOKIE_BYTES: usize = 256;
    let parameters = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format: protocol::SampleFormat::Float32Le, channels: 2, sample_rate: RATE },
        channel_map: protocol::ChannelMap::stereo(),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        buffer_attr: BufferAttr {
            target_length: 60 * BYTES_PER_MILLISECOND,
            minimum_request_length: 10 * BYTES_PER_MILLISECOND,
            ..Default::default()
        },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    let fill = move |bytes: &mut [u8]| {
        let Ok(mut mixer) = mixer.lock() else { return 0 };
        for sample in bytes.as_chunks_mut::<BYTES_PER_SAMPLE>().0 {
            sample.copy_from_slice(next_sample(&mut mixer).map(f32::to_le_bytes).as_flattened());
        }
        bytes.len()
    };
    let socket = pulseaudio::socket_path_from_env().ok_or(say!("no-sound-server"))?;
    // The user's own server does not read the cookie, but wants one of the right length. `Client::from_env` sends an
    // empty one where no program has made the file yet.
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    let cookie = cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]);
    let client = Client::new_unix(c"hanoi", std::os::unix::net::UnixStream::connect(socket)?, Some(cookie))?;
    let stream = bevy::tasks::block_on(client.create_playback_stream(parameters, fill.as_playback_source()))?;
    Ok(Box::new((stream, client)))
}

#[cfg(any(windows, target_os = "macos"))]
fn open_stream(mixer: Arc<Mutex<Mixer>>) -> Result<Box<dyn std::any::Any>, Failure> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

    let device = cpal::default_host().default_output_device().ok_or(say!("no-sound-output"))?;
    let format = cpal::StreamConfig { channels: 2, sample_rate: RATE, buffer_size: cpal::BufferSize::Default };
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if let Ok(mut mixer) = mixer.lock() {
            samples.as_chunks_mut().0.fill_with(|| next_sample(&mut mixer));
        }
    };
    let stream = device.build_output_stream(&format, fill, |_| {}, None)?;
    stream.play()?;
    Ok(Box::new(stream))
}

#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
fn open_stream(_: Arc<Mutex<Mixer>>) -> Result<Box<dyn std::any::Any>, Failure> {
    Err(say!("no-sound-on-this-system").into())
}
