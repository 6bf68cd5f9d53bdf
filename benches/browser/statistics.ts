export const percentile = (values: number[], percent: number) =>
  [...values].sort((a, b) => a - b)[Math.floor((values.length * percent) / 100)] ?? Number.NaN;

export const median = (values: number[]) => percentile(values, 50);
