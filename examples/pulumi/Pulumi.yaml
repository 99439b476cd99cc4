name: cluster
runtime: nodejs
