package io.sifang.e2e;

import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** scripts/run, on new data and on that of each release. */
@Suite
@SelectPackages("io.sifang.e2e.upgrade")
@SelectClasses(RunScriptIT.class)
@IncludeClassNamePatterns(".*IT")
class LauncherSuite {}
