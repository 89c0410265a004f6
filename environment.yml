# conda env create -f environment.yml    (from this folder; mamba and micromamba work alike)
# The versions are those of pyproject.toml, with its `teach` and `test` extras.
name: matrix-regression
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9,<1
  - click>=8.2,<9
  - formulaic>=1.2,<2
  - ftfy>=6.3,<7
  - ipykernel>=6.29,<8
  - ipython>=8.30,<10
  - ipywidgets>=8.1,<9
  - jupyter_client>=8.9,<9
  - jupyter_server>=2.20,<3
  - jupyterlab>=4.5,<5
  - matplotlib-base>=3.10,<4
  - numpy>=2.2,<3
  - pandas>=3.0,<4
  - pillow>=11
  - scipy>=1.17,<2
  - traitlets>=5.14,<6
  - beautifulsoup4>=4.15,<5
  - docutils>=0.21,<1
  - jinja2>=3.1,<4
  - jupytext>=1.17,<2
  - markupsafe>=2.1,<4
  - nbclient>=0.10,<1
  - nbconvert>=7.16.5,<8
  - nbformat>=5.10,<6
  - platformdirs>=4,<5
  - sphinx>=9,<10
  - tqdm>=4.66,<5
  - voila>=0.5.8,<0.6
  - hatchling>=1.27,<2
  - nbval>=0.11,<0.12
  - openpyxl>=3.1,<4
  - psutil>=6
  - pypdf>=6,<8
  - pytest>=8.3,<10
  - pytest-timeout>=2.3,<3
  - pytest-xdist>=3.8,<4
  - scikit-learn>=1.6,<2
  - statsmodels>=0.14.6,<0.16
  - nodejs>=20  # for npm, with which `course export` fetches Python for the browser
  - pip>=23
  - pip:
      # The course itself, and the few packages that are not taken from conda-forge above.
      - --editable .[test]
