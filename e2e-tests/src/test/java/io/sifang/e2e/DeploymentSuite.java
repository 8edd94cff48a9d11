package io.sifang.e2e;

import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The manifests, the images and the release archive. */
@Suite
@SelectPackages("io.sifang.e2e.deploy")
@IncludeClassNamePatterns(".*IT")
class DeploymentSuite {}
