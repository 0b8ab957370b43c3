# Publishes this house on GitHub Pages at each push. In the repository's settings, under Pages, set the source to
# GitHub Actions.
name: Pages
on:
  push:
    branches: [main, master]
  workflow_dispatch:
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/configure-pages@v6
        id: pages
      - name: Install the Guidepost that package.json names
        run: npm ci --allow-git=root
      - name: Build the site
        run: node_modules/.bin/guidepost build --house . --out dist --site "$ADDRESS/"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true
      - uses: actions/deploy-pages@v5
        id: deployment
