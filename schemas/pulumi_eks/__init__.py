# coding=utf-8
# A sample in the form of a generated Pulumi SDK. See schemas/README.md.
