// What the page's scripts and the app ask of each other. A test holds these to src/shell/protocol.rs.

export type Command =
  | { type: "play" }
  | { type: "pause" }
  | { type: "step"; moves: string }
  | { type: "seek"; place: string }
  | { type: "set"; query: string }
  | { type: "open"; query: string }
  | { type: "resumeGame"; game: unknown }
  | { type: "run"; source: string | null }
  | { type: "type"; source: string }
  | { type: "answer"; value: string }
  | { type: "zoom"; factor: number }
  | { type: "tell"; message: string }
  | { type: "complain"; message: string };

export type PageRequest =
  | { type: "fullscreen" }
  | { type: "screenshot" }
  | { type: "copyLink"; query: string; confirmation: string }
  | { type: "copyEmbedCode"; query: string; confirmation: string }
  | { type: "copy"; text: string; confirmation: string }
  | { type: "download"; name: string; text: string; confirmation: string }
  | { type: "fetchProgram"; address: string }
  | { type: "chooseFiles" }
  | { type: "paste" }
  | { type: "export"; isStill: boolean; size: string };
