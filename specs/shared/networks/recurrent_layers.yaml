# The recurrent layers of speech models, with fewer steps.
sweeps:
  sequences:
    layers:
      silero_vad_chunk: {steps: 1, batch: 1, width: 128, hidden: 128, started: true}
      rnnoise_denoise: {steps: 100, batch: 1, width: 114, hidden: 96}
      speaker_encoder: {steps: 8, batch: 10, width: 40, hidden: 256, results: last}
      tacotron_encoder: {steps: 12, batch: 4, width: 128, hidden: 128, direction: bidirectional, lengths: ragged}
      rnnt_predictor_step: {steps: 1, batch: 1, width: 320, hidden: 320, started: true, from: deep}
      deep_speech_encoder: {steps: 50, batch: 2, width: 672, hidden: 512, direction: bidirectional, from: deep}
