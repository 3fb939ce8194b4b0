import { delay } from 'es-toolkit';
import decodeQR from 'qr/decode.js';

const FRAME_MS = 150;
const LONGEST_SIDE = 960;
/** A code that is held in view, however unsteadily, is one reading. */
const FRAMES_OUT_OF_VIEW = 20;

export type Facing = 'user' | 'environment';

function codeIn(video: HTMLVideoElement, context: CanvasRenderingContext2D): string | undefined {
  if (video.readyState < video.HAVE_CURRENT_DATA) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const size = { width: video.videoWidth * scale, height: video.videoHeight * scale };
  const { width, height } = Object.assign(context.canvas, size);
  context.drawImage(video, 0, 0, width, height);
  try {
    return decodeQR(context.getImageData(0, 0, width, height));
  } catch {
    // The frame holds no code.
    return undefined;
  }
}

/** Reads codes until `signal` aborts. Rejects if the camera cannot be opened, or is unplugged. */
export async function watchCamera(
  video: HTMLVideoElement,
  facingMode: Facing,
  onSight: (text: string, isNew: boolean) => void,
  signal: AbortSignal,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode, width: 1280 } });
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  let last = { text: '', frame: 0 };
  try {
    if (!signal.aborted) video.srcObject = stream;
    for (let frame = 0; !signal.aborted; frame += 1) {
      if (!stream.active) throw new Error('The camera has stopped.');
      const text = codeIn(video, context);
      if (text) {
        onSight(text, text !== last.text || frame - last.frame > FRAMES_OUT_OF_VIEW);
        last = { text, frame };
      }
      await delay(FRAME_MS);
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
