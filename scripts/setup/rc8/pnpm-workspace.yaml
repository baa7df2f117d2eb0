# The host's caret ranges now admit newer cordis packages, with which it exits at start.
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-timer': 1.1.3
  '@deepseek-ai/cosmokit': 1.8.2
  '@deepseek-ai/schemastery': 3.18.1
allowBuilds:
  # Restores an executable bit that macOS needs for the shell tool.
  '@deepseek-ai/dsh-subprocess-local': true
  # These run without their install scripts.
  '@google/genai': false
  koffi: false
  node-pty: false
  protobufjs: false
