// Run by Node.js in a folder that has Pyodide and numpy.zip. It writes compiled.json: the bytecode
// of each module that a page imports when it starts. Only Pyodide's own Python can make that.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide();
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
pyodide.unpackArchive(new Uint8Array(readFileSync("numpy.zip")), "zip", { extractDir });
const compiled = pyodide.runPython(`
import base64, dataclasses, dis, html, importlib.util, inspect, json, marshal, pathlib, pickle, sys
import numpy, numpy.random, numpy.typing

# PEP 552: this header says that the bytecode is not to be checked against a source file.
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
compiled = {}
for module in list(sys.modules.values()):
    spec = getattr(module, "__spec__", None)
    if spec and spec.has_location and spec.origin.endswith(".py"):
        bytecode = header + marshal.dumps(spec.loader.get_code(spec.name))
        name = spec.name.replace(".", "/") + ("/__init__.py" if spec.parent == spec.name else ".py")
        compiled[name] = base64.b64encode(bytecode).decode()
json.dumps(compiled)
`);
writeFileSync("compiled.json", compiled);
