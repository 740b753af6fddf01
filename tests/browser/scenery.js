// What the tests of the plankton and the metaballs share.

/** An `init` script that makes the browser look like one that cannot draw into float textures. */
export function hideFloatTargets() {
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name.startsWith('EXT_color_buffer') ? null : getExtension.call(this, name);
  };
}

/** Draws a frame, and returns the brightest channel of each pixel, row by row from the top. */
export async function brightness(page) {
  const { width, bytes } = await page.evaluate(() => {
    const canvas = document.getElementById('canvas');
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    window.cellula.draw();
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    let text = '';
    for (let i = 0; i < data.length; i += 4)
      text += String.fromCharCode(Math.max(...data.subarray(i, i + 3)));
    return { width: canvas.width, bytes: btoa(text) };
  });
  return { width, pixels: Buffer.from(bytes, 'base64') };
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The share of pixels that are brighter than any water. */
export const litShare = ({ pixels }) => pixels.filter((value) => value > 80).length / pixels.length;

/** The share of pixels that differ visibly between two pictures. */
export function changedShare(a, b) {
  return a.pixels.filter((value, i) => Math.abs(value - b.pixels[i]) > 24).length / a.pixels.length;
}
