/** Word measures in several units. The writer thinks in points. */
export const twips = (points: number): number => Math.round(points * 20);
export const halfPoints = (points: number): number => Math.round(points * 2);
export const eighths = (points: number): number => Math.round(points * 8);
export const pixels = (points: number): number => Math.max(1, Math.round(points / 0.75));
