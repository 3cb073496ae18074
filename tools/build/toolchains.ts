// What CMake has to be told about each compiler and its libraries.
import { join } from 'node:path';
import { findProgram } from '../programs.ts';
import { Failure } from '../report.ts';
import { emscriptenVersion, ensurePackages } from '../setup/conda.ts';
import { ensureDebianSources } from '../setup/debian-sources.ts';

export interface Toolchain {
  definitions: Record<string, string>;
  env: Record<string, string>;
}

async function headerLibraries(): Promise<Record<string, string>> {
  const headers = await ensurePackages('headers');
  return { FETCHCONTENT_SOURCE_DIR_GLM: join(headers, 'include'), FETCHCONTENT_SOURCE_DIR_JSON: headers };
}

export async function emscriptenDir(): Promise<string> {
  return join(await ensurePackages('emscripten'), `lib/emscripten-${emscriptenVersion}`);
}

export async function webToolchain(buildType: 'Debug' | 'Release'): Promise<Toolchain> {
  const prefix = await ensurePackages('emscripten');
  const emscripten = await emscriptenDir();
  const sources = await ensureDebianSources();
  return {
    definitions: {
      CMAKE_BUILD_TYPE: buildType,
      CMAKE_TOOLCHAIN_FILE: join(emscripten, 'cmake/Modules/Platform/Emscripten.cmake'),
      ...(await headerLibraries()),
      ...(sources && {
        FETCHCONTENT_SOURCE_DIR_SDL2: join(sources, 'sdl2'),
        FETCHCONTENT_SOURCE_DIR_IMGUI: join(sources, 'imgui'),
      }),
    },
    // All spelt out, so that another Emscripten SDK in the user's shell has no say.
    env: {
      EM_BINARYEN_ROOT: await ensurePackages('binaryen'),
      EM_CACHE: join(emscripten, 'cache'),
      EM_CONFIG: join(emscripten, '.emscripten'),
      EM_LLVM_ROOT: join(prefix, 'bin'),
      EM_NODE_JS: join(prefix, 'bin/node'),
      EMSDK_PYTHON: join(prefix, 'bin/python3'),
    },
  };
}

export async function nativeToolchain(): Promise<Toolchain> {
  const compiler = process.env.CXX ? findProgram(process.env.CXX) : findProgram('g++', 'clang++');
  if (!compiler) {
    throw new Failure(
      'This needs a native C++20 compiler. Install g++ 12 or newer (on Debian: sudo apt-get install g++), ' +
        'or set CXX to the path of one.',
    );
  }
  return {
    definitions: {
      CMAKE_CXX_COMPILER: compiler,
      Catch2_DIR: join(await ensurePackages('catch2'), 'lib/cmake/Catch2'),
      ...(await headerLibraries()),
    },
    env: {},
  };
}
