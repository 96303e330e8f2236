// Encodes a video with WebCodecs. scripts/web bundles Mediabunny into it, and the page fetches it only to record.

import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  QUALITY_VERY_HIGH,
  WebMOutputFormat,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
} from "mediabunny";

const SOUND = { numberOfChannels: 2, sampleRate: 48_000 };

/**
 * With no `format` it is MP4 if the browser has H.264, which every editor reads, and otherwise WebM.
 * @param {OffscreenCanvas} picture
 * @param {{format?: "mp4" | "webm", fps: number, hasSound: boolean}} options
 * @param {typeof import("./messages.js").say} say is handed in, because this file is bundled by itself
 */
export async function startVideo(picture, { format, fps, hasSound }, say) {
  // WebKitGTK 2.50 crashes if an encoder is the page's first use of GStreamer. This question starts GStreamer properly.
  document.createElement("video").canPlayType("video/webm");
  const size = { width: picture.width, height: picture.height };
  const isMp4 = format ? format === "mp4" : Boolean(await getFirstEncodableVideoCodec(["avc"], size));
  const codec = await getFirstEncodableVideoCodec(isMp4 ? ["avc", "vp9"] : ["vp9", "vp8"], size);
  const soundCodec = hasSound && (await getFirstEncodableAudioCodec(isMp4 ? ["aac", "opus"] : ["opus"], SOUND));
  if (!codec) throw new Error(say("cannot-encode-size", { format: isMp4 ? "MP4" : "WebM" }));
  if (hasSound && !soundCodec) throw new Error(say("cannot-encode-sound"));

  const output = new Output({
    format: isMp4 ? new Mp4OutputFormat() : new WebMOutputFormat(),
    target: new BufferTarget(),
  });
  const frames = new CanvasSource(picture, { codec, bitrate: QUALITY_VERY_HIGH });
  const sound = soundCodec ? new AudioSampleSource({ codec: soundCodec, bitrate: QUALITY_HIGH }) : undefined;
  output.addVideoTrack(frames, { frameRate: fps });
  if (sound) output.addAudioTrack(sound);
  await output.start();

  /** @type {Float32Array} */
  let samples = new Float32Array();
  let soundSeconds = 0;
  /** The sound keeps a second ahead of the picture. @param {number} until */
  async function catchUp(until) {
    const second = SOUND.numberOfChannels * SOUND.sampleRate;
    for (; soundSeconds <= until && soundSeconds * second < samples.length; soundSeconds += 1) {
      const data = samples.slice(soundSeconds * second, (soundSeconds + 1) * second);
      const sample = new AudioSample({ ...SOUND, data, format: "f32", timestamp: soundSeconds });
      await sound?.add(sample).finally(() => sample.close());
    }
  }

  return {
    /** @param {Float32Array} all interleaved stereo samples */
    addSound: (all) => void (samples = all),
    /** @param {number} frame */
    addFrame: (frame) => frames.add(frame / fps, 1 / fps).then(() => catchUp(frame / fps + 1)),
    cancel: () => output.cancel(),
    async finish() {
      await catchUp(Infinity);
      await output.finalize();
      return new Blob([output.target.buffer ?? ""], { type: isMp4 ? "video/mp4" : "video/webm" });
    },
  };
}
