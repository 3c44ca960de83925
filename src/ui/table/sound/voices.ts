import type { Note } from './notes';

/** Two seconds of hiss, which wind, steam and gunshots are cut from. */
export function noiseOf({ sampleRate }: BaseAudioContext): AudioBuffer {
  const noise = new AudioBuffer({ length: 2 * sampleRate, sampleRate });
  noise.copyToChannel(
    new Float32Array(noise.length).map(() => 2 * Math.random() - 1),
    0,
  );
  return noise;
}

export function play(out: AudioNode, noise: AudioBuffer, [wave, from, to, start, length, gain = 1]: Note) {
  const audio = out.context;
  const at = audio.currentTime + start;
  const voice =
    wave === 'noise' ? new AudioBufferSourceNode(audio, { buffer: noise }) : new OscillatorNode(audio, { type: wave });
  const pitched = 'frequency' in voice ? voice : new BiquadFilterNode(audio, { type: 'bandpass' });
  if (pitched !== voice) voice.connect(pitched);
  const loudness = new GainNode(audio);
  pitched.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length);
  loudness.gain.setValueAtTime(0.001, at).linearRampToValueAtTime(0.1 * gain, at + 0.01);
  loudness.gain.exponentialRampToValueAtTime(0.001, at + length);
  pitched.connect(loudness).connect(out);
  voice.start(at);
  voice.stop(at + length);
}

/**
 * Starts the wind and a drone, which need no script to go on. Returns what sets the danger, from 0 to 1: the drone's
 * open fifth then closes to a tritone, brightens, and throbs faster.
 */
export function startBed(out: AudioNode, noise: AudioBuffer): (danger: number) => void {
  const audio = out.context;
  const wind = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const gusts = new OscillatorNode(audio, { frequency: 0.09 });
  const air = new BiquadFilterNode(audio, { type: 'bandpass', frequency: 380, Q: 2 });
  gusts.connect(new GainNode(audio, { gain: 150 })).connect(air.frequency);
  wind
    .connect(air)
    .connect(new GainNode(audio, { gain: 0.12 }))
    .connect(out);

  const root = new OscillatorNode(audio, { type: 'sawtooth', frequency: 73.4 });
  const upper = new OscillatorNode(audio, { type: 'sawtooth', frequency: 110 });
  const pulse = new OscillatorNode(audio, { frequency: 0.2 });
  const muffle = new BiquadFilterNode(audio, { frequency: 160 });
  const throb = new GainNode(audio, { gain: 0 });
  const drone = new GainNode(audio, { gain: 0.03 });
  pulse.connect(throb).connect(drone.gain);
  root.connect(muffle);
  upper.connect(muffle).connect(drone).connect(out);
  for (const source of [wind, gusts, root, upper, pulse]) source.start();

  return (danger) => {
    const glide = (param: AudioParam, calm: number, dire: number) =>
      param.setTargetAtTime(calm + (dire - calm) * danger, audio.currentTime, 1.5);
    glide(upper.frequency, 110, 103.8);
    glide(muffle.frequency, 160, 520);
    glide(pulse.frequency, 0.2, 2.2);
    glide(throb.gain, 0.005, 0.03);
  };
}
