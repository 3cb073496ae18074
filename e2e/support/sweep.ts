/** Long sweeps run a sample, unless TC_SWEEP=full asks for all of it. */
export function sweep<Size>(few: Size, all: Size): Size {
  return process.env.TC_SWEEP === 'full' ? all : few;
}
